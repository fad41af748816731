package app.foliar.chat;

import static app.foliar.Fixtures.photo;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.advice.Intent;
import app.foliar.common.Cores;
import app.foliar.common.Settings;
import app.foliar.language.LanguageModel;
import app.foliar.language.LargerModel;
import app.foliar.language.Prompt;
import app.foliar.models.ModelStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A real llama-server on loopback, serving the embedded model's file. {@code ./foliar test --all} names the program. */
@EnabledIfSystemProperty(named = "llama.server", matches = ".+")
class LlamaServerIT extends Talk {
    private static @Nullable Process process;
    private static int port;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path log = Path.of("target/llama-server.log");
        process = new ProcessBuilder(
                        System.getProperty("llama.server"),
                        "--model",
                        new ModelStore(Settings.fromEnvironment(), System.err)
                                .gguf()
                                .toString(),
                        "--host",
                        "127.0.0.1",
                        "--port",
                        String.valueOf(port),
                        "--ctx-size",
                        "1024",
                        "--parallel",
                        "1",
                        "--chat-template",
                        "chatml",
                        "--api-key",
                        "key",
                        // A cached prompt gives slightly other logits, and the test asks each question twice.
                        "--no-cache-prompt",
                        "--offline")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        for (int wait = 0; wait < 600 && process.isAlive() && !loaded(log); wait++) {
            Thread.sleep(200);
        }
        assertThat(loaded(log)).as("see %s", log).isTrue();
    }

    private static boolean loaded(Path log) throws IOException {
        return Files.readString(log, StandardCharsets.ISO_8859_1).contains("model loaded");
    }

    @AfterAll
    static void stop() {
        requireNonNull(process).destroyForcibly().onExit().join();
    }

    private static LanguageModel model(String key) {
        return new LargerModel(
                new Settings.Llm(
                        Settings.apiBase("url", "http://127.0.0.1:" + port), "any", key, false, Duration.ofMinutes(5)),
                new Cores());
    }

    @Override
    LanguageModel model() {
        return model("key");
    }

    @Test
    void itWordsAFindingUnderTheCheck() {
        assertThat(ask("Is it late blight?", asks(Intent.IS_DISORDER, "late blight"), photo("Tomato,Early Blight")))
                .startsWith("No")
                .contains("Early Blight");
        Event.Done done = (Event.Done) events.getLast();
        assertThat(done.writtenSentences()).isOne();
        assertThat(done.promptTokens()).isGreaterThan(50);
    }

    @Test
    void aWrongKeyIsReported() {
        try (LanguageModel refused = model("wrong")) {
            assertThatThrownBy(() -> refused.write(
                            new Prompt("Rules", null, List.of(), List.of(), "?"), 1, () -> false, _ -> {}))
                    .hasMessageContaining("status 401");
        }
    }
}
