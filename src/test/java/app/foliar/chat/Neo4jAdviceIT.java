package app.foliar.chat;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.advice.Intent;
import app.foliar.knowledge.graph.GraphStore;
import app.foliar.knowledge.graph.Neo4jServer;
import app.foliar.knowledge.graph.Neo4jStore;
import app.foliar.service.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = Neo4jServer.JARS, matches = ".+")
class Neo4jAdviceIT extends AdviceTest {
    @Override
    GraphStore store() {
        return new Neo4jStore(Neo4jServer.shared().settings());
    }

    @Test
    void anOutageIsSaidAndEndsWithoutARestart() throws Exception {
        assertThat(ask(Intent.CONTROL, "apple scab")).startsWith("Control of Apple Scab:");
        Neo4jServer.shared().stop();
        try {
            assertThat(ask(asks(Intent.DIAGNOSE), Fixtures.photo("Apple,Scab")))
                    .startsWith("My knowledge graph cannot be reached")
                    .contains("Apple with Scab");
        } finally {
            Neo4jServer.shared().start();
        }
        Programs.await(() -> library.trouble().isEmpty());
        assertThat(ask(asks(Intent.CONTROL))).startsWith("Control of Apple Scab:");
    }
}
