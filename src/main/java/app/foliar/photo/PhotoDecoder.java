package app.foliar.photo;

import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Bytes to an upright photo. The bytes decide the format, and limits are checked before any pixel is decoded. */
public final class PhotoDecoder {
    public static final int MOST_BYTES = 45 << 20;
    public static final int MOST_PHOTOS = 8;

    static {
        System.setProperty("java.awt.headless", "true");
        ImageIO.setUseCache(false);
        ImageIO.scanForPlugins();
    }

    private PhotoDecoder() {}

    private static void checkSize(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new FoliarException(Code.TOO_LARGE, "The photo is over " + (MOST_BYTES >> 20) + " MB.");
        }
    }

    public static void checkCount(int photos) {
        if (photos > MOST_PHOTOS) {
            throw FoliarException.invalid("Send at most " + MOST_PHOTOS + " photos of one plant, not " + photos + ".");
        }
    }

    public static byte[] readFile(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new FoliarException(
                    Code.INVALID_PHOTO, Files.exists(file) ? "It is not a file." : "There is no such file.");
        }
        try {
            checkSize(Files.size(file));
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new FoliarException(Code.INVALID_PHOTO, "The file cannot be read: " + e, e);
        }
    }

    public static Photo decode(byte[] file) {
        checkSize(file.length);
        if (file.length == 0) {
            throw new FoliarException(Code.INVALID_PHOTO, "The photo is empty.");
        }
        try {
            Format format = Format.of(file);
            if (format == Format.HEIF) {
                return Heif.read(file);
            }
            // WebP's reader takes a file that ends early for a picture that does.
            if (format == Format.WEBP
                    && ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(4) > file.length - 7) {
                throw new EOFException();
            }
            Photo photo = Tags.orientation(file, format).apply(read(file, format));
            return format == Format.PNG ? photo.inSrgb(Tags.pngProfile(file)) : photo;
        } catch (OutOfMemoryError e) {
            Runtime heap = Runtime.getRuntime();
            throw heap.totalMemory() - heap.freeMemory() > heap.maxMemory() / 2
                    ? FoliarException.later(
                            Code.BUSY, "Foliar is short of memory. Try again shortly.", Duration.ofSeconds(2))
                    : new FoliarException(
                            Code.TOO_LARGE, "The photo takes too much memory to read. Send it as a JPEG.");
        } catch (LinkageError e) {
            throw FoliarException.setup("The decoder for HEIC and AVIF does not load on this machine", e);
        } catch (FoliarException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Image readers answer damaged files with every kind of unchecked exception.
            throw new FoliarException(Code.INVALID_PHOTO, "The photo is damaged or cut off. Send it again.", e);
        }
    }

    private static BufferedImage read(byte[] file, Format format) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName(format.name().replace("PROGRESSIVE_", ""))
                .next();
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(input, false, true);
            int step = format.thinning(reader.getWidth(0), reader.getHeight(0));
            // The JPEG reader only warns of missing data, and fills the rest of the picture with grey.
            List<String> warnings = new ArrayList<>();
            reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
            ImageReadParam thinned = reader.getDefaultReadParam();
            thinned.setSourceSubsampling(step, step, 0, 0);
            BufferedImage image = reader.read(0, thinned);
            if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
                throw new EOFException();
            }
            return image;
        } finally {
            reader.dispose();
        }
    }
}
