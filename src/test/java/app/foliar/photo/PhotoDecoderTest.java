package app.foliar.photo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.Fixtures;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoDecoderTest {
    /** Those with p3 in their name are in a phone's wide gamut, which differs from leaf.png by 3.7 levels as it stands. */
    static final List<String> ENCODINGS = List.of(
            "leaf.png",
            "leaf.webp",
            "leaf-lossless.webp",
            "leaf-cmyk.jpg",
            "leaf-progressive.jpg",
            "leaf-p3.jpg",
            "leaf-p3-turned.png",
            "leaf-p3-turned.webp",
            "leaf-turned.tif",
            "leaf-p3-tiled-turned.heic",
            "leaf-p3-coded.heic",
            "leaf-mirrored.avif");

    private static BufferedImage leaf() throws IOException {
        return ImageIO.read(Fixtures.LEAF.toFile());
    }

    static byte[] fixture(String name) throws IOException {
        return Files.readAllBytes(Fixtures.LEAF.resolveSibling(name));
    }

    private static double meanDifference(Photo first, Photo second) {
        return IntStream.range(0, first.rgb().length)
                .map(at -> Math.abs(Byte.toUnsignedInt(first.rgb()[at]) - Byte.toUnsignedInt(second.rgb()[at])))
                .average()
                .orElseThrow();
    }

    @Test
    void squareAgreesWithTheTrainer() throws IOException {
        Photo expected = PhotoDecoder.decode(fixture("leaf-square.png"));
        assertThat(meanDifference(PhotoDecoder.decode(fixture("leaf.png")).square(expected.width()), expected))
                .isLessThan(0.01);
    }

    /** The stored picture's first row starts with a red corner and ends with a green one. */
    @ParameterizedTest
    @CsvSource({"1,TL,TR", "2,TR,TL", "3,BR,BL", "4,BL,BR", "5,TL,BL", "6,TR,BR", "7,BR,TR", "8,BL,TL", "99,TL,TR"})
    void exifTurnsThePhotoUpright(int orientation, String red, String green) throws IOException {
        BufferedImage stored = new BufferedImage(96, 64, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = stored.createGraphics();
        pen.setColor(Color.RED);
        pen.fillRect(0, 0, 32, 32);
        pen.setColor(Color.GREEN);
        pen.fillRect(64, 0, 32, 32);
        byte[] jpeg = Fixtures.encode(stored, "jpeg");
        byte[] exif =
                HexFormat.of().parseHex("ffe100224578696600004d4d002a00000008000101120003000000010000000000000000");
        exif[29] = (byte) orientation;
        byte[] file = ByteBuffer.allocate(jpeg.length + exif.length)
                .put(jpeg, 0, 2)
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2)
                .array();

        Photo photo = PhotoDecoder.decode(file);
        Function<String, Integer> corner = name -> 3
                * ((name.startsWith("T") ? 0 : photo.height() - 1) * photo.width()
                        + (name.endsWith("L") ? 0 : photo.width() - 1));
        assertThat(photo.width()).isEqualTo(orientation >= 5 && orientation <= 8 ? 64 : 96);
        assertThat(Byte.toUnsignedInt(photo.rgb()[corner.apply(red)])).isGreaterThan(240);
        assertThat(Byte.toUnsignedInt(photo.rgb()[corner.apply(green) + 1])).isGreaterThan(240);
    }

    @ParameterizedTest
    @FieldSource("ENCODINGS")
    void otherEncodingsGiveTheSamePicture(String name) throws IOException {
        assertThat(meanDifference(
                        PhotoDecoder.decode(fixture(name)).square(224),
                        PhotoDecoder.decode(fixture("leaf.png")).square(224)))
                .isLessThan(2);
    }

    @Test
    void deepAndPalettePngsAndAnAppendedVideoChangeNothing() throws IOException {
        BufferedImage deep = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        new int[] {0, 1, 2},
                        DataBuffer.TYPE_USHORT,
                        false,
                        false)
                .createBufferedImage(leaf().getWidth(), leaf().getHeight());
        deep.createGraphics().drawImage(leaf(), 0, 0, null);
        assertThat(meanDifference(
                        PhotoDecoder.decode(Fixtures.encode(deep, "png")), PhotoDecoder.decode(fixture("leaf.png"))))
                .isLessThan(0.01);
        BufferedImage palette = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_INDEXED);
        palette.setRGB(0, 0, 0xff336600);
        assertThat(PhotoDecoder.decode(Fixtures.encode(palette, "png")).rgb()).containsExactly(0x33, 0x66, 0);
        byte[] motion = ArrayUtils.addAll(fixture("leaf-p3.jpg"), fixture("leaf-p3-coded.heic"));
        assertThat(PhotoDecoder.decode(motion).rgb())
                .isEqualTo(PhotoDecoder.decode(fixture("leaf-p3.jpg")).rgb());
    }

    @ParameterizedTest
    @ValueSource(strings = {"half-clear.avif", "half-clear.heic"})
    void aCutOutOfOddSizeIsWhiteWhereItIsClear(String name) throws IOException {
        Photo photo = PhotoDecoder.decode(fixture(name));
        assertThat(List.of(photo.width(), photo.height())).containsExactly(67, 65);
        assertThat(Byte.toUnsignedInt(photo.rgb()[1])).isGreaterThan(245);
        assertThat(Byte.toUnsignedInt(photo.rgb()[3 * 66 + 1])).isBetween(110, 130);
    }

    @Test
    void aPhonePhotoIsThinnedButLooksTheSame() throws IOException {
        BufferedImage large = new BufferedImage(8000, 6080, BufferedImage.TYPE_3BYTE_BGR);
        large.createGraphics().drawImage(leaf(), 0, 0, 8000, 6080, null);
        Photo photo = PhotoDecoder.decode(Fixtures.encode(large, "jpeg"));
        assertThat(photo.width()).isEqualTo(1334);
        assertThat(meanDifference(
                        photo.square(224),
                        PhotoDecoder.decode(fixture("leaf.png")).square(224)))
                .isLessThan(3);
    }

    @Test
    void transparencyBecomesWhite() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x00123456);
        assertThat(PhotoDecoder.decode(Fixtures.encode(image, "png")).rgb()).containsOnly(255);
    }

    @Test
    void otherFilesAreRefusedWithTheCause() throws IOException {
        assertThatThrownBy(() -> PhotoDecoder.decode(new byte[0])).hasMessageContaining("empty");
        assertThatThrownBy(() -> PhotoDecoder.decode("only some text".getBytes(UTF_8)))
                .hasMessageContaining("not an image");
        byte[] gif = Fixtures.encode(leaf(), "gif");
        assertThatThrownBy(() -> PhotoDecoder.decode(gif)).hasMessageContaining("GIF");
        assertThatThrownBy(() -> PhotoDecoder.decode(new byte[PhotoDecoder.MOST_BYTES + 1]))
                .hasMessageContaining("45 MB");
    }

    @Test
    void hugeDimensionsAreRefusedFromTheHeader() throws IOException {
        ByteBuffer png = ByteBuffer.wrap(fixture("leaf.png")).putInt(16, 20_000).putInt(20, 20_000);
        CRC32 checksum = new CRC32();
        checksum.update(png.array(), 12, 17);
        png.putInt(29, (int) checksum.getValue());
        assertThatThrownBy(() -> PhotoDecoder.decode(png.array())).hasMessageContaining("20000 x 20000");
    }

    @Test
    void flawsAreTold() throws IOException {
        Photo leaf = PhotoDecoder.decode(fixture("leaf.png"));
        byte[] dark = leaf.rgb().clone();
        IntStream.range(0, dark.length).forEach(at -> dark[at] = (byte) (Byte.toUnsignedInt(dark[at]) / 10));
        byte[] white = new byte[dark.length];
        Arrays.fill(white, (byte) 250);
        assertThat(Flaw.of(leaf)).isEmpty();
        assertThat(Flaw.of(new Photo(leaf.width(), leaf.height(), dark))).contains(Flaw.TOO_DARK);
        assertThat(Flaw.of(new Photo(leaf.width(), leaf.height(), white))).contains(Flaw.BLANK);
        assertThat(Flaw.of(leaf.square(12).square(400))).contains(Flaw.TOO_BLURRED);
        assertThat(Flaw.of(leaf.square(32))).contains(Flaw.TOO_SMALL);
    }
}
