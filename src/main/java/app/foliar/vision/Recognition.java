package app.foliar.vision;

import app.foliar.common.DataFiles;
import app.foliar.knowledge.Label;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** Of a label's validation photos, in how many it was the first candidate. */
public record Recognition(int right, int photos) {
    /** For each label that the encoder was taught. One that calibration has not measured has no photos. */
    public static Map<Label, Recognition> read(Path encoder) {
        Path file = encoder.resolve("recognition.json");
        JsonNode measured = Files.exists(file) ? DataFiles.read(file, JsonNode.class) : DataFiles.JSON.nullNode();
        return Grounding.Description.read(encoder).labels().stream()
                .collect(Collectors.toMap(
                        Label::parse,
                        label -> new Recognition(
                                measured.path(label).path(0).asInt(),
                                measured.path(label).path(1).asInt())));
    }
}
