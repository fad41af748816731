package app.foliar.knowledge.imports;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.common.FoliarException;
import app.foliar.knowledge.Fact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ImporterProperties {
    @Provide
    Arbitrary<String> endings() {
        return Arbitraries.of(".csv", ".jsonl", ".json", ".yaml", ".md", ".txt", ".pdf");
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "subject,relation,object\n",
                        "Apple Scab",
                        "control",
                        ",",
                        ";",
                        "\"",
                        "\n",
                        "\r",
                        "{",
                        "}",
                        "[",
                        "]",
                        ": ",
                        "- ",
                        "# ",
                        "null",
                        "\"text\"",
                        "|",
                        "\0",
                        "é",
                        "1")
                .list()
                .ofMaxSize(25)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 400)
    void anyTextIsStoredAsItWasReadOrIsRefusedByName(@ForAll("endings") String ending, @ForAll("texts") String text)
            throws IOException {
        Path file = Files.writeString(Files.createTempFile("import", ending), text);
        try {
            List<Fact> facts = new Importer(Fixtures.NAMES, Fixtures.PROMPTS).read(file, "");
            assertThat(FactFile.read(FactFile.write(facts), "")).isEqualTo(facts);
        } catch (FoliarException e) {
            assertThat(e.getMessage()).contains(String.valueOf(file.getFileName()));
        } finally {
            Files.delete(file);
        }
    }
}
