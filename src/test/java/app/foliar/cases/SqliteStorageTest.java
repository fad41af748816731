package app.foliar.cases;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.Fixtures;
import app.foliar.common.Database;
import app.foliar.knowledge.Label;
import app.foliar.photo.PhotoDecoder;
import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.exif.GpsDirectory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SqliteStorageTest extends StorageContract {
    @Override
    Database open() {
        return new Database(folder.resolve("my home?/foliar.db"));
    }

    @Test
    void aDeletedCaseLeavesNoTraceInTheFile() throws IOException {
        save(book, "c", "t", "zebrawood", List.of(print()), REPLY, false);
        Path file = folder.resolve("my home?/foliar.db");
        assertThat(file).content(StandardCharsets.ISO_8859_1).contains("zebrawood", "JFIF");
        book.delete("c");
        assertThat(file).content(StandardCharsets.ISO_8859_1).doesNotContain("zebrawood", "JFIF");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aStoredPhotoHasNoPosition() throws Exception {
        assertThat(ImageMetadataReader.readMetadata(
                                Fixtures.LEAF.resolveSibling("leaf-p3.jpg").toFile())
                        .containsDirectoryOfType(GpsDirectory.class))
                .isTrue();
        assertThat(ImageMetadataReader.readMetadata(new ByteArrayInputStream(print().jpeg()))
                        .getDirectories())
                .noneMatch(directory -> directory.getName().matches("GPS|Exif.*|XMP"));
    }

    @Test
    void aVerdictCannotNameAnotherFolder() {
        for (String name : List.of("../x", "a/b", "a,b", "", "a.")) {
            assertThatThrownBy(() -> new Verdicts(Fixtures.NAMES).of("Apple", name))
                    .hasMessageContaining("'condition'");
        }
    }

    @Test
    void theFirstStoredFormatOpensWhole() throws IOException {
        try (Database first = new Database(
                Files.copy(Path.of("src/test/resources/stored/format-1.db"), folder.resolve("first.db")))) {
            Casebook ann = new Casebook(
                    first, new Users(first).withToken("foliar-example").orElseThrow());
            Case stored = ann.get("c");
            assertThat(List.of(stored.title(), stored.fields()))
                    .containsExactly("North block", Map.of("cultivar", "Gala"));
            Case.Turn turn = stored.turns().getFirst();
            assertThat(turn.verdict()).isEqualTo(new Label("Apple", "Scab"));
            assertThat(turn.reply())
                    .usingRecursiveComparison()
                    .ignoringFields("diagnosis")
                    .isEqualTo(REPLY);
            assertThat(requireNonNull(turn.reply().diagnosis()).firmlySick()).isTrue();
            assertThat(PhotoDecoder.decode(
                                    ann.photo(turn.photos().getFirst(), false).orElseThrow())
                            .width())
                    .isEqualTo(64);
            assertThat(requireNonNull(ann.prints(stored).get("t")).getFirst().seenBy("encoder"))
                    .isPresent();
        }
    }

    @Test
    void aLaterOrDamagedDatabaseIsRefusedAndLeftAlone() throws IOException {
        database.write(
                handle -> handle.execute(
                        "INSERT INTO flyway_schema_history SELECT 99, '99', description, type, script, checksum, installed_by, installed_on, 0, success FROM flyway_schema_history LIMIT 1"));
        try (Database later = open();
                Database damaged =
                        new Database(Files.writeString(folder.resolve("damaged.db"), "not a database ".repeat(99)))) {
            assertThatThrownBy(new Users(later)::any).hasMessageContaining("later Foliar");
            assertThatThrownBy(new Users(damaged)::any).hasMessageContaining("damaged");
        }
    }
}
