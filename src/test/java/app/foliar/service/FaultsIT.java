package app.foliar.service;

import static app.foliar.service.Programs.chat;
import static app.foliar.service.Programs.get;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.bench.ServerClient;
import app.foliar.bench.SocketClient;
import app.foliar.common.DataFiles;
import app.foliar.common.Settings;
import app.foliar.language.FakeServer;
import app.foliar.models.ModelStore;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FaultsIT {
    private static final String SLOW = "How does apple scab spread?";

    @TempDir
    Path folder;

    private static String code(List<JsonNode> turn) {
        return turn.getLast().path("code").asText();
    }

    /** A limit on the size of the server's files stands in for a full disk, since a test cannot mount one. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void whatWasAcknowledgedSurvivesAFullDiskAKillAndARestore() throws Exception {
        Installed foliar = new Installed(folder);
        byte[] leaf = Files.readAllBytes(Fixtures.LEAF);
        List<JsonNode> first;
        try (Served server = foliar.serve();
                ServerClient client = server.client("");
                SocketClient socket = client.connect()) {
            first = socket.send(SocketClient.ask("What is this?", leaf).put("case", "kept"))
                    .turn();
            Programs.run("prlimit", "--pid=" + server.process.pid(), "--fsize=1000:");
            assertThat(socket.send(SocketClient.ask("And this?", leaf))
                            .turn()
                            .getLast()
                            .path("message")
                            .asText())
                    .contains("disk may be full");
            HttpResponse<String> upload = client.send(
                    client.upload("POST", "/api/diagnoses", "photo", "a.png", Arrays.copyOf(leaf, 1 << 20)));
            assertThat(upload.body()).contains("disk may be full");
            assertThat(client.body(chat(client, "Hello", false))).contains("Foliar");
            Programs.run("prlimit", "--pid=" + server.process.pid(), "--fsize=unlimited:");
            assertThat(foliar.run("backup", "copy.db").status()).isZero();
            assertThat(code(socket.send(SocketClient.ask("How sure are you?")).turn()))
                    .isEmpty();
            server.kill();
        }
        try (Served server = foliar.serve();
                ServerClient client = server.client("");
                SocketClient socket = client.connect()) {
            assertThat(get(client, "/api/cases/kept").findValuesAsText("question"))
                    .containsExactly("What is this?", "How sure are you?");
            assertThat(socket.send(SocketClient.ask("What crop is it?").put("case", "kept"))
                            .turn()
                            .getFirst())
                    .isEqualTo(first.getFirst());
        }
        Files.copy(folder.resolve("copy.db"), folder.resolve("home/foliar.db"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(foliar.run("export", "all.zip").status()).isZero();
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("all.zip"))) {
            JsonNode turns = DataFiles.JSON
                    .readTree(Files.readString(zip.getPath("cases/local/kept/case.json")))
                    .path("turns");
            assertThat(turns).hasSize(1);
            assertThat(zip.getPath("cases/local/kept", turns.at("/0/photos/0").asText() + ".jpg"))
                    .isNotEmptyFile();
        }
    }

    @Test
    void theQueueRefusesFreesAndDrainsAndTheRemoteModelMayFail() throws Exception {
        Semaphore replies = new Semaphore(0);
        Function<JsonNode, String> held = _ -> {
            replies.acquireUninterruptibly();
            return "My sources do not say.";
        };
        try (FakeServer model = new FakeServer(held);
                Served server = new Installed(folder)
                        .with("FOLIAR_LLM_URL", model.url())
                        .with("FOLIAR_LLM_MODEL", "m")
                        .with("FOLIAR_CONCURRENCY", 1)
                        .with("FOLIAR_QUEUE", 1)
                        .serve();
                ServerClient client = server.client("");
                ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            SocketClient working = client.connect().send(SocketClient.ask(SLOW).put("case", "left"));
            Programs.await(() -> model.requests.size() == 1);
            Future<?> queued = threads.submit(() -> client.send(chat(client, SLOW, false)));
            Programs.await(() -> client.metric("foliar_queue_waiting") == 1);
            HttpResponse<String> refused = client.send(chat(client, SLOW, true));
            assertThat(refused.statusCode()).isEqualTo(429);
            assertThat(refused.headers().firstValueAsLong("Retry-After").orElseThrow())
                    .isPositive();
            assertThat(client.connect()
                            .send(SocketClient.ask(SLOW))
                            .turn()
                            .getLast()
                            .path("retry_after")
                            .asInt())
                    .isPositive();

            queued.cancel(true);
            Programs.await(() -> client.metric("foliar_queue_waiting") == 0);
            working.close();
            Programs.await(() -> client.metric("foliar_queue_working") == 0);
            assertThat(get(client, "/api/cases/left").at("/turns/0/cancelled").asBoolean())
                    .isTrue();
            client.send(chat(client, SLOW, true), HttpResponse.BodyHandlers.ofInputStream())
                    .body()
                    .close();
            Programs.await(() -> client.metric("foliar_queue_working") == 0);

            replies.release(1000);
            model.status = 500;
            assertThat(client.send(chat(client, SLOW, false)).statusCode()).isEqualTo(503);
            assertThat(client.body(chat(client, SLOW, true)))
                    .contains("data: {\"error\":", "FOLIAR_LLM_URL")
                    .doesNotContain("[DONE]");
            model.status = 200;
            assertThat(client.body(chat(client, SLOW, false))).contains("fallen leaves");
            assertThat(client.metric("foliar_stage_seconds_count{stage=\"write\""))
                    .isPositive();

            assertThat(replies.drainPermits()).isPositive();
            SocketClient last = client.connect().send(SocketClient.ask(SLOW));
            last.next();
            server.process.toHandle().destroy();
            Programs.await(() -> Programs.status(client, "/q/health/ready") == 503);
            assertThat(client.send(chat(client, SLOW, false)).statusCode()).isEqualTo(503);
            replies.release(1000);
            assertThat(Programs.text(last.turn())).contains("fallen leaves");
            assertThat(server.process.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(server.log()).doesNotContain("apple scab", "ERROR");
        }
    }

    @Test
    void aDamagedModelIsPreparedAgainOrSaysWhyItCannotBe() throws Exception {
        Installed foliar = new Installed(folder);
        foliar.run("--help");
        Settings own = Settings.fromEnvironment();
        Path encoder = new ModelStore(own, System.err).encoder();
        Path copy = Files.createDirectories(folder.resolve("models")).resolve(encoder.getFileName());
        PathUtils.copyDirectory(encoder, copy);
        try (FileChannel graph = FileChannel.open(copy.resolve("int8.onnx"), StandardOpenOption.WRITE)) {
            graph.write(ByteBuffer.wrap(new byte[] {1, 2, 3}), 5000);
        }
        String leaf = Fixtures.LEAF.toAbsolutePath().toString();
        assertThat(foliar.with("FOLIAR_MODELS", folder.resolve("models"))
                        .run("diagnose", leaf)
                        .err())
                .contains("is damaged", "Cannot fetch");
        // The base weights are in one of these two places.
        PathUtils.deleteDirectory(copy.resolveSibling("downloads"));
        Files.createSymbolicLink(copy.resolveSibling("downloads"), own.models().resolve("downloads"));
        assertThat(foliar.with("HF_HUB_CACHE", own.hubCache())
                        .run("diagnose", leaf)
                        .status())
                .isZero();
    }
}
