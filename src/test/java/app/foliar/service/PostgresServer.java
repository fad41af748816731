package app.foliar.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** A real PostgreSQL on loopback, which ends with the tests. */
public final class PostgresServer {
    private static @Nullable PostgresServer shared;

    private final Path folder = Files.createTempDirectory("foliar-postgres");
    private final int port = Programs.freePort();
    private int databases;

    private PostgresServer() throws IOException, InterruptedException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        run("initdb", "--no-sync", "--auth=trust", "--username=foliar", "--encoding=UTF8", "--locale=C", "data");
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        start();
    }

    public static synchronized PostgresServer shared() throws IOException, InterruptedException {
        if (shared == null) {
            shared = new PostgresServer();
        }
        return shared;
    }

    /** Returns the address of a new, empty database. */
    public synchronized String create() throws IOException, InterruptedException {
        String name = "test" + ++databases;
        run("createdb", "--host=127.0.0.1", "--port=" + port, "--username=foliar", name);
        return "postgresql://foliar@127.0.0.1:" + port + "/" + name;
    }

    public void start() throws IOException, InterruptedException {
        run("pg_ctl", "start", "--pgdata=data", "--log=log", "-o", "-h 127.0.0.1 -k '' -p " + port);
    }

    /** As a crash would. */
    public void stop() throws IOException, InterruptedException {
        run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate");
    }

    /** PostgreSQL refuses to run as root. */
    public void run(String... command) throws IOException, InterruptedException {
        Stream<String> nobody = Stream.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
                .filter(_ -> "root".equals(System.getProperty("user.name")));
        Programs.run(
                new ProcessBuilder(Stream.concat(nobody, Stream.of(command)).toList()).directory(folder.toFile()));
    }

    private void remove() {
        try {
            stop();
            PathUtils.delete(folder);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
