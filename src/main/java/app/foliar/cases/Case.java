package app.foliar.cases;

import app.foliar.common.FoliarException;
import app.foliar.knowledge.Label;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A stored conversation.
 *
 * @param fields what a plant clinic would ask, by the names in {@link #FIELDS}
 */
public record Case(
        String id, String title, String created, String updated, Map<String, String> fields, List<Turn> turns) {
    /**
     * A question and its answer.
     *
     * @param photos their ids
     * @param verdict what the user says that this turn's photos show
     * @param judgedAfter how many turns the case had when they said so
     */
    public record Turn(
            String id,
            String created,
            String question,
            List<String> photos,
            Reply reply,
            boolean cancelled,
            @Nullable Label verdict,
            int judgedAfter) {}

    /**
     * A case in a list.
     *
     * @param status of its latest photos: a diagnosis's status, or confirmed or corrected
     * @param cover a photo's id
     */
    public record Summary(
            String id,
            String title,
            String updated,
            @Nullable String status,
            @Nullable String finding,
            @Nullable String cover) {}

    public static final List<String> FIELDS = List.of(
            "crop",
            "cultivar",
            "place",
            "region",
            "organic",
            "planted",
            "first_seen",
            "plant_part",
            "pattern",
            "share_affected",
            "crop_history",
            "chemical_history",
            "notes");

    static final int LONGEST_TITLE = 200;
    static final int LONGEST_FIELD = 4000;

    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    /** Clients choose the ids of cases and turns, so that they can send a question again without doubling it. */
    public static String checkedId(String id, String field) {
        if (!ID.matcher(id).matches()) {
            throw FoliarException.invalid(field, "takes up to 64 letters, digits and dashes, such as a UUID.");
        }
        return id;
    }

    public Optional<Turn> turn(String turnId) {
        return turns.stream().filter(turn -> turn.id().equals(turnId)).findFirst();
    }
}
