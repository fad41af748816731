package app.foliar.photo;

import static java.util.Objects.requireNonNullElse;

import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegSegmentReader;
import com.drew.imaging.jpeg.JpegSegmentType;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.tiff.TiffMetadataReader;
import com.drew.imaging.webp.WebpMetadataReader;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.apache.commons.lang3.ArrayUtils;

/** What a file says of its pixels, and Java's readers do not apply. Damaged tags count as absent. */
final class Tags {
    private static final int LARGEST_PROFILE = 1 << 20;

    private Tags() {}

    static Orientation orientation(byte[] file, Format format) {
        try {
            ExifIFD0Directory exif = exif(file, format).getFirstDirectoryOfType(ExifIFD0Directory.class);
            return Orientation.ofExif(
                    exif == null ? 1 : requireNonNullElse(exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 1));
        } catch (ImageProcessingException | IOException | RuntimeException e) {
            return Orientation.UPRIGHT;
        }
    }

    /** Only EXIF is read: a PNG's compressed text can inflate to any size. */
    private static Metadata exif(byte[] file, Format format) throws ImageProcessingException, IOException {
        InputStream input = new ByteArrayInputStream(file);
        return switch (format) {
            case JPEG, PROGRESSIVE_JPEG -> JpegMetadataReader.readMetadata(input, List.of(new ExifReader()));
            case WEBP -> WebpMetadataReader.readMetadata(input);
            case PNG -> {
                Metadata metadata = new Metadata();
                chunk(file, PngChunkType.eXIf)
                        .ifPresent(exif -> new ExifReader().extract(new ByteArrayReader(exif), metadata));
                yield metadata;
            }
            default -> TiffMetadataReader.readMetadata(new ByteArrayReader(file));
        };
    }

    static boolean isProgressive(byte[] jpeg) {
        try {
            return JpegSegmentReader.readSegments(new SequentialByteArrayReader(jpeg), List.of(JpegSegmentType.SOF2))
                    .containsSegment(JpegSegmentType.SOF2);
        } catch (ImageProcessingException | IOException e) {
            return false;
        }
    }

    /** A PNG's ICC profile, or no bytes. */
    static byte[] pngProfile(byte[] file) {
        try {
            byte[] chunk = chunk(file, PngChunkType.iCCP).orElse(new byte[2]);
            int start = ArrayUtils.indexOf(chunk, (byte) 0) + 2;
            try (InputStream profile =
                    new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length - start))) {
                return profile.readNBytes(LARGEST_PROFILE);
            }
        } catch (ImageProcessingException | IOException e) {
            return new byte[0];
        }
    }

    private static Optional<byte[]> chunk(byte[] file, PngChunkType type) throws ImageProcessingException, IOException {
        Iterator<PngChunk> chunks = new PngChunkReader()
                .extract(new SequentialByteArrayReader(file), Set.of(type))
                .iterator();
        return chunks.hasNext() ? Optional.of(chunks.next().getBytes()) : Optional.empty();
    }
}
