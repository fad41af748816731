package app.foliar.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.bench.ServerClient;

/** A packaged server in a process of its own, on loopback. */
public final class Served implements AutoCloseable {
    public final int port = Programs.freePort();
    public final Process process;
    private final StringBuilder log = new StringBuilder();

    Served(Installed foliar) throws Exception {
        process = foliar.command("serve", "--port", String.valueOf(port))
                .redirectErrorStream(true)
                .start();
        Thread.ofPlatform()
                .daemon()
                .start(() -> process.inputReader(UTF_8).lines().forEach(this::note));
        Programs.await(() -> !process.isAlive() || log().contains("Listening"));
        assertThat(log()).contains("Listening");
    }

    private synchronized void note(String line) {
        log.append(line).append('\n');
    }

    public synchronized String log() {
        return log.toString();
    }

    public ServerClient client(String token) {
        return Programs.client(port, token);
    }

    /** As kill -9 does. */
    public void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
