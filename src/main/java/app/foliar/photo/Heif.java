package app.foliar.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_ICC_PROFILE;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avformat.AVStreamGroup;
import org.bytedeco.ffmpeg.avformat.AVStreamGroupTileGrid;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.jspecify.annotations.Nullable;

/** Puts together the main picture of a HEIC or AVIF file, which phones store as a grid of tiles beside other pictures. */
final class Heif {
    private record Tile(AVStream stream, int left, int top) {}

    /** {@code view} is the part of the tiles that is shown. */
    private record Picture(
            List<Tile> tiles, Rectangle view, @Nullable AVPacketSideData tags, int tagCount) {
        byte[] tag(int type) {
            AVPacketSideData data = avcodec.av_packet_side_data_get(tags, tagCount, type);
            byte[] bytes = new byte[data == null ? 0 : (int) data.size()];
            if (data != null) {
                data.data().get(bytes);
            }
            return bytes;
        }
    }

    private static final int HEAD = 1 << 16;

    private Heif() {}

    static synchronized Photo read(byte[] file) throws IOException {
        try (Ffmpeg decoder = new Ffmpeg(file)) {
            Picture picture = main(decoder.container());
            int step = Format.HEIF.thinning(picture.view().width, picture.view().height);
            // Tiles may overlap or lie outside the view, so they have a limit of their own.
            long coded = picture.tiles().stream()
                    .mapToLong(tile -> (long) tile.stream().codecpar().width()
                            * tile.stream().codecpar().height())
                    .sum();
            if (coded > 2 * Format.HEIF.mostPixels()) {
                throw new IOException("too many tiles");
            }
            BufferedImage image = new BufferedImage(
                    picture.view().width / step, picture.view().height / step, BufferedImage.TYPE_INT_ARGB);
            for (Tile tile : picture.tiles()) {
                paint(image, decoder, tile, picture.view(), step);
            }
            Optional<AVStream> alpha = alpha(file, decoder.container(), picture);
            if (alpha.isPresent()) {
                BufferedImage mask = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
                paint(mask, decoder, new Tile(alpha.get(), 0, 0), picture.view(), step);
                requireNonNull(image.getAlphaRaster())
                        .setRect(mask.getRaster()
                                .createChild(0, 0, mask.getWidth(), mask.getHeight(), 0, 0, new int[1]));
            }
            Photo photo =
                    Orientation.ofMatrix(picture.tag(AV_PKT_DATA_DISPLAYMATRIX)).apply(image);
            byte[] profile = picture.tag(AV_PKT_DATA_ICC_PROFILE);
            return profile.length > 0 ? photo.inSrgb(profile) : decoder.inSrgb(photo);
        }
    }

    private static void paint(BufferedImage image, Ffmpeg decoder, Tile tile, Rectangle view, int step)
            throws IOException {
        AVCodecParameters size = tile.stream().codecpar();
        int left = Math.floorDiv(tile.left() - view.x, step);
        int top = Math.floorDiv(tile.top() - view.y, step);
        Photo pixels = decoder.decode(
                tile.stream(),
                Math.floorDiv(tile.left() - view.x + size.width(), step) - left,
                Math.floorDiv(tile.top() - view.y + size.height(), step) - top);
        Graphics2D pen = image.createGraphics();
        pen.drawImage(pixels.image(), left, top, null);
        pen.dispose();
    }

    private static Picture main(AVFormatContext container) throws IOException {
        for (int index = 0; index < container.nb_stream_groups(); index++) {
            AVStreamGroup group = container.stream_groups(index);
            if (group.type() == avformat.AV_STREAM_GROUP_PARAMS_TILE_GRID && isMain(group.disposition())) {
                AVStreamGroupTileGrid grid = group.params_tile_grid();
                return new Picture(
                        IntStream.range(0, grid.nb_tiles())
                                .mapToObj(at -> new Tile(
                                        group.streams(grid.offsets_idx(at)),
                                        grid.offsets_horizontal(at),
                                        grid.offsets_vertical(at)))
                                .toList(),
                        new Rectangle(grid.horizontal_offset(), grid.vertical_offset(), grid.width(), grid.height()),
                        grid.coded_side_data(),
                        grid.nb_coded_side_data());
            }
        }
        AVStream stream = streams(container)
                .filter(each -> isMain(each.disposition()))
                .findFirst()
                .orElseThrow(() -> new IOException("no main picture"));
        AVCodecParameters coded = stream.codecpar();
        Rectangle view = new Rectangle(coded.width(), coded.height());
        Picture picture =
                new Picture(List.of(new Tile(stream, 0, 0)), view, coded.coded_side_data(), coded.nb_coded_side_data());
        // Top, bottom, left and right.
        IntBuffer cut = ByteBuffer.wrap(Arrays.copyOf(picture.tag(AV_PKT_DATA_FRAME_CROPPING), 16))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
        view.setBounds(
                cut.get(2), cut.get(0), view.width - cut.get(2) - cut.get(3), view.height - cut.get(0) - cut.get(1));
        return picture;
    }

    /** FFmpeg does not say which stream is the transparency, so it is the other one of the same size. */
    private static Optional<AVStream> alpha(byte[] file, AVFormatContext container, Picture picture) {
        String head = new String(file, 0, Math.min(HEAD, file.length), ISO_8859_1);
        AVStream colour = picture.tiles().getFirst().stream();
        return streams(container)
                .filter(_ -> picture.tiles().size() == 1
                        && (head.contains("auxiliary:alpha") || head.contains("hevc:2015:auxid:1")))
                .filter(other -> other.index() != colour.index()
                        && other.codecpar().width() == colour.codecpar().width()
                        && other.codecpar().height() == colour.codecpar().height())
                .findFirst();
    }

    private static Stream<AVStream> streams(AVFormatContext container) {
        return IntStream.range(0, container.nb_streams()).mapToObj(container::streams);
    }

    private static boolean isMain(int disposition) {
        return (disposition & avformat.AV_DISPOSITION_DEFAULT) != 0;
    }
}
