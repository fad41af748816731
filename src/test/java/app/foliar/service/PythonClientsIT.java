package app.foliar.service;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.bench.SocketClient;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs src/test/python, which holds OpenAI's Python SDK and schemathesis, against the packaged server. */
@EnabledIfSystemProperty(named = Programs.ALL, matches = "true")
class PythonClientsIT {
    @TempDir
    Path folder;

    @Test
    void theSdkAndTheOpenApiDocumentAgreeWithTheServer() throws Exception {
        Installed foliar = new Installed(folder).with("FOLIAR_RATE", 100_000);
        String token = foliar.addUser("Ann");
        try (Served server = foliar.serve();
                SocketClient socket = server.client(token).connect()) {
            // The document's examples name this case.
            socket.send(SocketClient.ask("How does apple scab spread?", Files.readAllBytes(Fixtures.LEAF))
                            .put("case", "example")
                            .put("id", "first"))
                    .turn();
            ProcessBuilder pytest = new ProcessBuilder("uv", "run", "--locked", "pytest", "-q", "--tb=short")
                    .directory(new File("src/test/python"));
            pytest.environment().putAll(Map.of("SERVER", "http://127.0.0.1:" + server.port, "TOKEN", token));
            assertThat(Programs.run(pytest)).contains(" passed");
            assertThat(server.log()).doesNotContain("ERROR");
        }
    }
}
