package app.foliar.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;

/** Builds files and folders so that neither a kill nor a second process can leave or see half of one. */
public final class Folders {
    public interface Builder {
        void build(Path part) throws IOException;
    }

    private static final String CHECKSUM = "checksum";

    private Folders() {}

    /**
     * Returns {@code target}, first building it if it is missing. The builder writes to a sibling path, which holds
     * whatever an interrupted attempt left there.
     */
    public static synchronized Path once(Path target, PrintStream log, Builder builder) throws IOException {
        if (Files.exists(target)) {
            return target;
        }
        Files.createDirectories(target.getParent());
        Path part = target.resolveSibling(target.getFileName() + ".part");
        Path lock = target.resolveSibling(target.getFileName() + ".lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                log.println("Waiting for another Foliar that is preparing " + target.getFileName());
                channel.lock();
            }
            if (!Files.exists(target)) {
                builder.build(part);
                flush(part);
                Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        return target;
    }

    /** As {@link #once}, for a folder that is built again if its files have changed since, as on a failing disk. */
    public static synchronized Path checked(Path target, PrintStream log, Builder builder) throws IOException {
        Path record = target.resolve(CHECKSUM);
        if (Files.exists(target)
                && !(Files.isRegularFile(record) && Arrays.equals(Files.readAllBytes(record), checksum(target)))) {
            log.println(target + " is damaged, so it is made again.");
            PathUtils.delete(target);
        }
        return once(target, log, part -> {
            builder.build(Files.createDirectories(part));
            Files.write(part.resolve(CHECKSUM), checksum(part));
        });
    }

    /** A CRC, since every start reads all the weights through it. */
    private static byte[] checksum(Path folder) throws IOException {
        CRC32C sum = new CRC32C();
        byte[] buffer = new byte[1 << 16];
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(each -> !each.endsWith(CHECKSUM)).sorted().toList()) {
                try (InputStream input = new CheckedInputStream(Files.newInputStream(file), sum)) {
                    IOUtils.copyLarge(input, OutputStream.nullOutputStream(), buffer);
                }
            }
        }
        return Long.toHexString(sum.getValue()).getBytes(UTF_8);
    }

    /** Without this, a power cut could keep the new name and lose the contents. */
    private static void flush(Path part) throws IOException {
        try (Stream<Path> files = Files.walk(part)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
            }
        }
    }
}
