package app.foliar.advice;

import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Label;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Answers that no photo and no fact can settle: they say so first, and then give the guide that helps. */
record FieldAnswers(Situation situation, Subjects subjects, SearchAnswers search, Plan plan) {
    /** Each has a notice of its own name in prompts/notices.yaml, and words that find its guide. */
    static final Set<Intent> GUIDED =
            EnumSet.of(Intent.INTERVAL, Intent.MISUSE, Intent.EXTENT, Intent.TIMING, Intent.EATING, Intent.FEEDING);

    /** Whether a wrong guess at these could harm someone, so that their notice is sent before all else. */
    static final Set<Intent> HAZARDOUS = EnumSet.of(Intent.MISUSE, Intent.INTERVAL, Intent.EATING, Intent.FEEDING);

    static String notice(Intent intent) {
        return intent.name().toLowerCase(Locale.ROOT);
    }

    /** Returns whether the question was of such a kind. */
    boolean answer() {
        Message message = situation.message();
        List<Intent> asked = GUIDED.stream().filter(message::asks).toList();
        for (Intent intent : asked) {
            if (!HAZARDOUS.contains(intent)) {
                plan.say(notice(intent));
            }
            String topic = plan.wording("seek_" + notice(intent), Map.of());
            // Beside a new photo, "can I still spray?" also asks whether it would pay.
            if (intent == Intent.INTERVAL && situation.newPhotos()) {
                search.guideOnCrop(plan.wording("seek_timing", Map.of()), crops());
            }
            if (intent != Intent.TIMING || !search.guideOnCrop(topic, crops())) {
                boolean byCrop = intent == Intent.TIMING || intent == Intent.INTERVAL;
                search.guideFor(topic, HAZARDOUS.contains(intent), byCrop ? crops() : List.of());
            }
        }
        boolean product = !situation.background().products().isEmpty();
        boolean place = !situation.background().places().isEmpty();
        if (message.asks(Intent.INTERVAL) && !(product && place)) {
            plan.add(plan.wording(product ? "ask_place" : "ask_product", Map.of()), Plan.Layout.PARAGRAPH);
        }
        return !asked.isEmpty();
    }

    /** Those of the disorders in question, or else any that are in play. */
    private List<String> crops() {
        List<String> own = subjects.sure().stream()
                .map(Entity::crop)
                .filter(crop -> !crop.equals(Label.ANY_CROP))
                .toList();
        if (!own.isEmpty() && subjects.borrowed().isEmpty()) {
            return own;
        }
        return Stream.concat(
                        situation.cropsInPlay().stream(),
                        situation.message().named(EntityType.CROP).stream().map(Entity::name))
                .toList();
    }
}
