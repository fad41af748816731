package app.foliar.cases;

import static java.util.Objects.requireNonNullElse;

import app.foliar.common.DataFiles;
import app.foliar.knowledge.Label;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.result.RowView;

/** Reads a case's rows. The caller has checked whose it is. */
final class Rows {
    private Rows() {}

    /** Its title is empty unless the user gave one. */
    static Optional<Case> read(Handle handle, String owner, String id) {
        return handle.select("SELECT title, created, updated, fields FROM cases WHERE id = ? AND owner = ?", id, owner)
                .map((row, _) -> new Case(
                        id,
                        requireNonNullElse(row.getString(1), ""),
                        time(row.getLong(2)),
                        time(row.getLong(3)),
                        fields(row.getString(4)),
                        List.of()))
                .findOne()
                .map(head ->
                        new Case(id, head.title(), head.created(), head.updated(), head.fields(), turns(handle, id)));
    }

    private static List<Case.Turn> turns(Handle handle, String id) {
        Map<String, List<String>> photos = byTurn(handle, "id", id, row -> row.getColumn("id", String.class));
        return handle.select(
                        "SELECT id, created, question, reply, cancelled, verdict, judged_after FROM turns WHERE case_id = ? ORDER BY place",
                        id)
                .map((row, _) -> new Case.Turn(
                        row.getString(1),
                        time(row.getLong(2)),
                        row.getString(3),
                        photos.getOrDefault(row.getString(1), List.of()),
                        parse(row.getString(4), Reply.class),
                        row.getBoolean(5),
                        row.getString(6) == null ? null : Label.parse(row.getString(6)),
                        row.getInt(7)))
                .list();
    }

    /** Some columns of a case's photos, by the id of their turn. */
    static <T> Map<String, List<T>> byTurn(Handle handle, String columns, String id, Function<RowView, T> reader) {
        Map<String, List<T>> photos = new HashMap<>();
        handle.select("SELECT turn_id, " + columns + " FROM photos WHERE case_id = ? ORDER BY place", id)
                .map(row -> Map.entry(row.getColumn("turn_id", String.class), reader.apply(row)))
                .forEach(photo -> photos.computeIfAbsent(photo.getKey(), _ -> new ArrayList<>())
                        .add(photo.getValue()));
        return photos;
    }

    private static Map<String, String> fields(String json) {
        Map<String, String> fields = new LinkedHashMap<>();
        parse(json, JsonNode.class).forEachEntry((name, value) -> fields.put(name, value.asText()));
        return fields;
    }

    static String time(long millis) {
        return Instant.ofEpochMilli(millis).toString();
    }

    static String json(Object value) {
        return DataFiles.JSON.valueToTree(value).toString();
    }

    static <T> T parse(String json, Class<T> type) {
        try {
            return DataFiles.JSON.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
