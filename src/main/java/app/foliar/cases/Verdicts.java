package app.foliar.cases;

import app.foliar.common.FoliarException;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Label;
import app.foliar.knowledge.Names;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns what a user typed into a label that the trainer can take as a folder's name. */
public record Verdicts(Names names) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .'’()-]{0,59}(?<![ .])");

    /** A name that Foliar knows gets Foliar's spelling. */
    public Label of(String typedCrop, String typedCondition) {
        String crop = one(names.spelt(typedCrop, EntityType.CROP).stream().map(Entity::name), "crop", typedCrop);
        Stream<String> known = Stream.concat(
                Stream.of(Label.HEALTHY).filter(typedCondition.strip()::equalsIgnoreCase),
                names.spelt(typedCondition, EntityType.DISORDER).stream()
                        .filter(disorder ->
                                disorder.crop().equals(crop) || disorder.crop().equals(Label.ANY_CROP))
                        .map(Entity::name));
        return new Label(crop, one(known, "condition", typedCondition));
    }

    private static String one(Stream<String> known, String field, String typed) {
        List<String> meant = known.distinct().toList();
        String name = meant.size() == 1
                ? meant.getFirst()
                : Normalizer.normalize(StringUtils.normalizeSpace(typed), Normalizer.Form.NFC);
        if (!NAME.matcher(name).matches()) {
            throw FoliarException.invalid(field, "takes up to 60 letters, digits, spaces, brackets and dashes.");
        }
        return name;
    }
}
