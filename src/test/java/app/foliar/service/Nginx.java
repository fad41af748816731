package app.foliar.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real nginx on loopback. */
final class Nginx implements AutoCloseable {
    final int port = Programs.freePort();
    private final Process process;

    /** {@code site} goes into the http block, and listens on PORT. */
    private Nginx(Path folder, String site) throws Exception {
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";")
                .collect(Collectors.joining());
        Path config = Files.writeString(
                Files.createDirectories(folder).resolve("nginx.conf"),
                "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; " + temporary
                        + site.replace("PORT", "127.0.0.1:" + port) + "}");
        process = new ProcessBuilder("nginx", "-e", "stderr", "-p", folder.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        Programs.await(() -> !process.isAlive() || Files.exists(folder.resolve("nginx.pid")));
        assertThat(process.isAlive())
                .as(Files.readString(folder.resolve("log")))
                .isTrue();
    }

    /** The least that anyone would write. */
    static Nginx bare(Path folder, Served server) throws Exception {
        return new Nginx(
                folder, "server { listen PORT; location / { proxy_pass http://127.0.0.1:" + server.port + "; } }");
    }

    /** docker/nginx.conf. Requests go to the first server for as long as it answers. */
    static Nginx shipped(Path folder, Served first, Served second) throws Exception {
        return new Nginx(
                folder,
                Files.readString(Path.of("docker/nginx.conf"))
                        .replace("listen 8080", "listen PORT")
                        .replace("foliar-1:8080", "127.0.0.1:" + first.port)
                        .replace("foliar-2:8080", "127.0.0.1:" + second.port + " backup"));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
