package app.foliar.photo;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/**
 * FFmpeg's libraries on one file in memory, held to the HEIF container and its two codecs. Only one may be open at a
 * time, since JavaCPP has few callbacks to give. Its ffmpeg program is not used: that needs the system's sound libraries.
 */
final class Ffmpeg implements AutoCloseable {
    private static final int BUFFER = 1 << 16;
    private static final Set<Integer> NEAR_SRGB = Set.of(
            avutil.AVCOL_PRI_RESERVED0,
            avutil.AVCOL_PRI_BT709,
            avutil.AVCOL_PRI_UNSPECIFIED,
            avutil.AVCOL_PRI_BT470BG,
            avutil.AVCOL_PRI_SMPTE170M);

    private final ByteBuffer file;
    private final Read_packet_Pointer_BytePointer_int reader = new Read_packet_Pointer_BytePointer_int() {
        @Override
        public int call(Pointer opaque, BytePointer target, int size) {
            int count = Math.min(size, file.remaining());
            target.put(file.array(), file.position(), count);
            file.position(file.position() + count);
            return count == 0 ? avutil.AVERROR_EOF : count;
        }
    };
    private final Seek_Pointer_long_int seeker = new Seek_Pointer_long_int() {
        @Override
        public long call(Pointer opaque, long offset, int whence) {
            if (whence == avformat.AVSEEK_SIZE) {
                return file.limit();
            }
            return whence != 0 || offset < 0 || offset > file.limit()
                    ? -1
                    : file.position((int) offset).position();
        }
    };
    private final AVIOContext input;
    private final AVFormatContext container;
    private final SwsContext scaler = swscale.sws_alloc_context();
    private final Map<Integer, AVPacket> packets = new HashMap<>();
    private final AVFrame decoded = avutil.av_frame_alloc();
    private final AVFrame converted = avutil.av_frame_alloc();
    private int primaries = -1;
    private int transfer;

    Ffmpeg(byte[] bytes) {
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        file = ByteBuffer.wrap(bytes);
        input = avformat.avio_alloc_context(
                new BytePointer(avutil.av_malloc(BUFFER)), BUFFER, 0, null, reader, null, seeker);
        container = avformat.avformat_alloc_context().pb(input).max_streams(2000);
        // A failure shows as a container that is null, or a picture that is missing.
        if (avformat.avformat_open_input(container, "", avformat.av_find_input_format("mov"), (AVDictionary) null)
                >= 0) {
            AVPacket packet = avcodec.av_packet_alloc();
            while (packets.size() < container.nb_streams() && avformat.av_read_frame(container, packet) >= 0) {
                if ((packet.flags() & avcodec.AV_PKT_FLAG_CORRUPT) == 0) {
                    packets.computeIfAbsent(packet.stream_index(), _ -> avcodec.av_packet_clone(packet));
                }
                container.streams(packet.stream_index()).discard(avcodec.AVDISCARD_ALL);
                avcodec.av_packet_unref(packet);
            }
            avcodec.av_packet_free(packet);
        }
    }

    AVFormatContext container() throws IOException {
        check(container.isNull() ? -1 : 0);
        return container;
    }

    /** A stream's first picture, scaled, in its own gamut. */
    Photo decode(AVStream stream, int width, int height) throws IOException {
        int codecId = stream.codecpar().codec_id();
        AVCodec codec =
                avcodec.avcodec_find_decoder_by_name(codecId == avcodec.AV_CODEC_ID_AV1 ? "libaom-av1" : "hevc");
        AVCodecContext context = avcodec.avcodec_alloc_context3(codec);
        try {
            check(
                    packets.containsKey(stream.index())
                            ? avcodec.avcodec_parameters_to_context(context, stream.codecpar())
                            : -1);
            // The picture inside may be larger than its container says.
            context.max_pixels(
                    2L * (stream.codecpar().width() + 64) * (stream.codecpar().height() + 64));
            context.thread_count(1).err_recognition(avcodec.AV_EF_EXPLODE);
            check(avcodec.avcodec_open2(context, codec, (AVDictionary) null));
            check(avcodec.avcodec_send_packet(context, packets.get(stream.index())));
            check(avcodec.avcodec_send_packet(context, null));
            check(avcodec.avcodec_receive_frame(context, decoded));
        } finally {
            avcodec.avcodec_free_context(context);
        }
        if (primaries < 0) {
            boolean stated = stream.codecpar().color_primaries() != avutil.AVCOL_PRI_UNSPECIFIED;
            primaries = stated ? stream.codecpar().color_primaries() : decoded.color_primaries();
            transfer = stated ? stream.codecpar().color_trc() : decoded.color_trc();
        }
        if (stream.codecpar().color_space() != avutil.AVCOL_SPC_UNSPECIFIED) {
            decoded.colorspace(stream.codecpar().color_space())
                    .color_range(stream.codecpar().color_range());
        }
        decoded.color_primaries(avutil.AVCOL_PRI_BT709).color_trc(avutil.AVCOL_TRC_IEC61966_2_1);
        return convert(width, height);
    }

    /** From the gamut of the first picture that was decoded. */
    Photo inSrgb(Photo photo) throws IOException {
        if (NEAR_SRGB.contains(primaries)) {
            return photo;
        }
        allocate(decoded, photo.width(), photo.height());
        decoded.color_primaries(primaries).color_trc(transfer);
        for (int y = 0; y < photo.height(); y++) {
            row(decoded, y).put(photo.rgb(), 3 * y * photo.width(), 3 * photo.width());
        }
        return convert(photo.width(), photo.height());
    }

    private Photo convert(int width, int height) throws IOException {
        allocate(converted, width, height);
        check(swscale.sws_scale_frame(scaler, converted, decoded));
        byte[] rgb = new byte[3 * width * height];
        for (int y = 0; y < height; y++) {
            row(converted, y).get(rgb, 3 * y * width, 3 * width);
        }
        return new Photo(width, height, rgb);
    }

    private static void allocate(AVFrame frame, int width, int height) throws IOException {
        avutil.av_frame_unref(frame);
        frame.width(width).height(height).format(avutil.AV_PIX_FMT_RGB24);
        frame.color_primaries(avutil.AVCOL_PRI_BT709).color_trc(avutil.AVCOL_TRC_IEC61966_2_1);
        check(avutil.av_frame_get_buffer(frame, 0));
    }

    private static BytePointer row(AVFrame frame, int y) {
        return frame.data(0).position((long) y * frame.linesize(0));
    }

    private static void check(int result) throws IOException {
        if (result < 0) {
            throw new IOException("FFmpeg's error " + result);
        }
    }

    @Override
    public void close() {
        packets.values().forEach(avcodec::av_packet_free);
        avutil.av_frame_free(decoded);
        avutil.av_frame_free(converted);
        swscale.sws_freeContext(scaler);
        if (!container.isNull()) {
            avformat.avformat_close_input(container);
        }
        avutil.av_free(input.buffer());
        avformat.avio_context_free(input);
        reader.close();
        seeker.close();
    }
}
