package app.foliar.knowledge.imports;

import static java.util.Objects.requireNonNullElse;

import app.foliar.common.DataFiles;
import app.foliar.common.FoliarException;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.Source;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** The stored form of an import's facts: one a line, compressed. Later releases must read it. */
final class FactFile {

    /** Entities are written as their keys. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private record Line(
            String subject,
            Relation relation,
            @Nullable String object,
            @Nullable String value,
            @Nullable String text,
            @Nullable List<Source> sources) {}

    private FactFile() {}

    static byte[] write(List<Fact> facts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (SequenceWriter lines = DataFiles.JSON
                .writer()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .withRootValueSeparator("\n")
                .writeValues(new GZIPOutputStream(bytes))) {

            for (Fact fact : facts) {
                lines.write(new Line(
                        fact.subject().key(),
                        fact.relation(),
                        fact.object() == null ? null : fact.object().key(),
                        fact.value(),
                        fact.text(),
                        fact.sources()));
            }
        }
        return bytes.toByteArray();
    }

    /** Entities, sources and short strings recur through a large import, so each is kept once. */
    static List<Fact> read(byte[] stored, String origin) {
        Map<String, Entity> entities = new HashMap<>();
        Map<List<Source>, List<Source>> sources = new HashMap<>();
        List<Fact> facts = new ArrayList<>();
        try (JsonParser lines = DataFiles.JSON.createParser(new GZIPInputStream(new ByteArrayInputStream(stored)))) {
            while (lines.nextToken() != null) {
                Line line = lines.readValueAs(Line.class);
                facts.add(new Fact(
                        entities.computeIfAbsent(line.subject(), Entity::fromKey),
                        line.relation(),
                        line.object() == null ? null : entities.computeIfAbsent(line.object(), Entity::fromKey),
                        requireNonNullElse(line.value(), ""),
                        line.relation() == Relation.OTHER
                                ? requireNonNullElse(line.text(), "").intern()
                                : requireNonNullElse(line.text(), ""),
                        sources.computeIfAbsent(requireNonNullElse(line.sources(), List.of()), List::copyOf),
                        origin));
            }
        } catch (IOException e) {
            throw FoliarException.setup("The import " + origin + " is damaged. Import it again, or remove it", e);
        }
        return facts;
    }
}
