package app.foliar.knowledge.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.Fixtures;
import app.foliar.common.Database;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Label;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.Source;
import app.foliar.knowledge.search.Indexer;
import dev.langchain4j.model.embedding.DisabledEmbeddingModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsTest {

    @TempDir
    Path home;

    private Imports imports;

    @BeforeEach
    void open() throws IOException {
        imports = new Imports(
                new Database(Files.copy(Path.of("src/test/resources/stored/format-1.db"), home.resolve("foliar.db"))),
                home);
    }

    @AfterEach
    void close() {
        imports.database().close();
    }

    @Test
    void theFirstStoredFormatOpensWhole() {
        Entity blight = Entity.of(Label.parse("Tomato,Late Blight"));
        assertThat(imports.facts("notes"))
                .containsExactly(
                        new Fact(
                                blight,
                                Relation.CONTROL,
                                null,
                                "",
                                "Burn the haulm.",
                                List.of(new Source("Notes", "https://example.org/notes", "2026-12-31")),
                                "notes"),
                        new Fact(
                                blight,
                                Relation.HOST,
                                new Entity(EntityType.CROP, "Petunia"),
                                "",
                                "",
                                List.of(),
                                "notes"),
                        new Fact(
                                new Entity(EntityType.THING, "Block 7"),
                                Relation.OTHER,
                                null,
                                "clay",
                                "soil type",
                                List.of(),
                                "notes"));
    }

    @Test
    void aFailedImportLeavesTheOldOneAndAddsNone() throws IOException {
        List<Fact> facts = imports.facts("notes");
        imports.put("notes", Path.of("notes.csv"), facts, Fixtures.INDEXER);
        Indexer broken = new Indexer(new DisabledEmbeddingModel(), Fixtures.PROMPTS, Fixtures.INDEXER.log());
        for (String name : List.of("notes", "other")) {
            assertThatThrownBy(() -> imports.put(name, Path.of("new.csv"), facts.subList(0, 1), broken))
                    .hasMessageContaining("disabled");
        }
        assertThat(imports.versions()).extracting(Imports.Version::name).containsExactly("notes");
        assertThat(imports.facts("notes")).isEqualTo(facts);
    }

    @Test
    void aNameIsAPlainWord() {
        assertThat(Imports.nameFor(Path.of("../My notes (2).CSV"))).isEqualTo("My-notes-2");
        assertThatThrownBy(() -> imports.checkName("..", true)).hasMessageContaining("cannot name an import");
    }
}
