package app.foliar.service;

import static app.foliar.service.Programs.chat;
import static app.foliar.service.Programs.get;
import static app.foliar.service.Programs.status;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.bench.ServerClient;
import app.foliar.bench.SocketClient;
import app.foliar.knowledge.graph.Neo4jServer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Two replicas with nothing in common but PostgreSQL and Neo4j, behind docker/nginx.conf. */
@EnabledIfSystemProperty(named = Programs.ALL, matches = "true")
class ReplicasIT {
    @TempDir
    Path folder;

    private Installed replica(String name, String database) throws IOException {
        return new Installed(folder.resolve(name))
                .with("FOLIAR_DATABASE_URL", database)
                .with("FOLIAR_NEO4J_URI", Neo4jServer.shared().settings().uri());
    }

    @Test
    void aConversationOutlivesItsReplicaAndTheDatabasesOutages() throws Exception {
        String database = PostgresServer.shared().create();
        Installed admin = replica("admin", database);
        try (Served first = replica("first", database).serve();
                Served second = replica("second", database).serve();
                Nginx proxy = Nginx.shipped(folder.resolve("nginx"), first, second)) {
            assertThat(status(first.client(""), "/api/cases")).isEqualTo(401);
            ServerClient client = Programs.client(proxy.port, admin.addUser("Ann"));
            Files.writeString(
                    admin.folder.resolve("notes.csv"), "subject,relation,object\nApple Scab,control,Keep geese.");
            assertThat(admin.run("kg", "import", "notes.csv").status()).isZero();

            SocketClient socket = client.connect();
            JsonNode diagnosis = socket.send(
                            SocketClient.ask("How does apple scab spread?", Files.readAllBytes(Fixtures.LEAF))
                                    .put("case", "c"))
                    .turn()
                    .getFirst();
            ObjectNode followUp = SocketClient.ask("And how do I control it?")
                    .put("case", "c")
                    .put("id", "second");
            socket.send(followUp).next();
            first.kill();

            socket = client.connect();
            List<JsonNode> again = socket.send(followUp).turn();
            assertThat(again.getFirst()).isEqualTo(diagnosis);
            assertThat(Programs.text(again)).contains("geese");

            PostgresServer.shared().stop();
            try {
                assertThat(socket.send(SocketClient.ask("Thanks"))
                                .turn()
                                .getLast()
                                .path("message")
                                .asText())
                        .isEqualTo("The database cannot be reached.");
                assertThat(client.send(chat(client, "Hello", false)).statusCode())
                        .isEqualTo(503);
                assertThat(status(client, "/q/health/ready")).isEqualTo(503);
            } finally {
                PostgresServer.shared().start();
            }
            Programs.await(() -> status(client, "/q/health/ready") == 200);
            Neo4jServer.shared().stop();
            try {
                assertThat(client.body(chat(client, "How do I control apple scab?", false)))
                        .contains("graph cannot be reached");
            } finally {
                Neo4jServer.shared().start();
            }
            // A Neo4j that has just started may be too slow for the first question.
            Programs.await(() -> client.body(chat(client, "How do I control apple scab?", false))
                    .contains("geese"));
            assertThat(get(client, "/api/cases/c").path("turns")).hasSize(2);
        }
    }
}
