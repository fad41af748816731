package app.foliar.photo;

import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import com.drew.imaging.FileType;
import com.drew.imaging.FileTypeDetector;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** The kinds of file that are read, each with the size that its decoder can bear. */
enum Format {
    JPEG(210),
    /** Its decoder holds the whole picture, however it is thinned. */
    PROGRESSIVE_JPEG(70),
    PNG(110),
    WEBP(50),
    TIFF(110),
    /** HEIC and AVIF. */
    HEIF(110);

    private static final int LONGEST_SIDE = 30_000;
    /** Larger photos are thinned while decoding, but stay several times the encoder's size so that they do not alias. */
    private static final double ENOUGH_PIXELS = 1.2e6;

    private final int megapixels;

    Format(int megapixels) {
        this.megapixels = megapixels;
    }

    static Format of(byte[] file) throws IOException {
        FileType type = FileTypeDetector.detectFileType(new ByteArrayInputStream(file));
        return switch (type) {
            case Jpeg -> Tags.isProgressive(file) ? PROGRESSIVE_JPEG : JPEG;
            case Png -> PNG;
            case WebP -> WEBP;
            // The detector takes most little-endian TIFF files for Sony's raw format.
            case Tiff, Arw -> TIFF;
            case Heif, Avif -> HEIF;
            default ->
                throw new FoliarException(
                        Code.INVALID_PHOTO,
                        "The file is %s. Send JPEG, PNG, WebP, HEIC, AVIF or TIFF."
                                .formatted(type == FileType.Unknown ? "not an image" : type.getName()));
        };
    }

    long mostPixels() {
        return megapixels * 1_000_000L;
    }

    /** One in how many rows and columns of such a picture to keep. Throws if it is too large. */
    int thinning(int width, int height) {
        if ((long) width * height > mostPixels() || Math.max(width, height) > LONGEST_SIDE) {
            throw new FoliarException(
                    Code.TOO_LARGE,
                    "The photo is %d x %d pixels. The limit for %s is %d megapixels, and %d pixels a side."
                            .formatted(
                                    width,
                                    height,
                                    name().replace("PROGRESSIVE_", "progressive "),
                                    megapixels,
                                    LONGEST_SIDE));
        }
        return (int) Math.max(1, Math.sqrt((double) width * height / ENOUGH_PIXELS));
    }
}
