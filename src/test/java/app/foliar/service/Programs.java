package app.foliar.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.bench.ServerClient;
import app.foliar.common.DataFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** What tests with real programs share. {@code ./foliar test --all} turns on those that need more than the JDK. */
public final class Programs {
    public static final String ALL = "all.programs";

    private Programs() {}

    public static int freePort() {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path temporaryFolder() throws IOException {
        Path folder = Files.createTempDirectory("foliar-test");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
        return folder;
    }

    public static String run(String... command) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command));
    }

    public static String run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    public static void await(Callable<Boolean> condition) throws Exception {
        for (int wait = 0; wait < 1800; wait++) {
            if (condition.call()) {
                return;
            }
            Thread.sleep(100);
        }
        throw new AssertionError("It did not happen in three minutes.");
    }

    static ServerClient client(int port, String token) {
        return new ServerClient(URI.create("http://127.0.0.1:" + port), token, HttpClient.newBuilder());
    }

    static JsonNode get(ServerClient client, String path) throws IOException, InterruptedException {
        return DataFiles.JSON.readTree(client.body(client.request(path)));
    }

    static int status(ServerClient client, String path) throws InterruptedException {
        return client.send(client.request(path)).statusCode();
    }

    static HttpRequest.Builder chat(ServerClient client, String question, boolean stream) {
        return client.json(
                "POST",
                "/v1/chat/completions",
                Map.of("stream", stream, "messages", List.of(Map.of("role", "user", "content", question))));
    }

    public static String text(List<JsonNode> turn) {
        return turn.stream().map(event -> event.path("text").asText()).collect(Collectors.joining());
    }
}
