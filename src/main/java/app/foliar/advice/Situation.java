package app.foliar.advice;

import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Label;
import app.foliar.vision.Diagnosis;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that an answer rests on.
 *
 * @param diagnosis of the photos that are being talked about, if there have been any
 * @param others of the conversation's other photos, oldest first
 * @param newPhotos whether the photos came with this question
 * @param crops the crops that the user's word for the plant can mean
 * @param subject disorders that the conversation has been asking about by name
 */
public record Situation(
        Message message,
        Background background,
        Said said,
        @Nullable Diagnosis diagnosis,
        List<Diagnosis> others,
        boolean newPhotos,
        List<String> crops,
        List<Reading.Named> subject) {
    Situation about(Message other) {
        return new Situation(other, background, said, diagnosis, others, newPhotos, crops, subject);
    }

    /** Whether it only tells more of the plant in an earlier photo. */
    boolean addsToPhoto() {
        return diagnosis != null
                && !newPhotos
                && message.reading().disorders().isEmpty()
                && message.reading().statedCrops().isEmpty()
                && Set.of(Intent.STORY, Intent.CIRCUMSTANCE, Intent.STATEMENT)
                        .containsAll(message.reading().intents());
    }

    /** The crops that an account of signs is about: those in play, one that it names, or the one last talked of. */
    List<String> cropsOfStory() {
        List<String> named = message.named(EntityType.CROP).stream()
                .limit(1)
                .map(Entity::name)
                .toList();
        List<String> recent = said.about().stream()
                .map(Entity::crop)
                .filter(crop -> !crop.equals(Label.ANY_CROP))
                .distinct()
                .toList();
        return Stream.of(cropsInPlay(), named)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(recent.size() == 1 ? recent : List.of());
    }

    /** The stated crops, or else the one that the photo firmly shows. */
    List<String> cropsInPlay() {
        return crops.isEmpty() && diagnosis != null && diagnosis.crop() != null ? List.of(diagnosis.crop()) : crops;
    }

    /** The disorders that the conversation's photos most likely show, with the one being talked about last. */
    List<Entity> shown() {
        return Stream.concat(others.stream(), Stream.ofNullable(diagnosis))
                .filter(each -> each.namesCandidates() && !each.best().healthy())
                .map(each -> Entity.of(each.best()))
                .distinct()
                .toList();
    }

    /** Whether it asks where or how bad the damage is, of a photo that shows a plant. */
    public boolean needsInspection() {
        return diagnosis != null
                && !diagnosis.candidates().isEmpty()
                && (message.asks(Intent.SEVERITY, Intent.LOCATE)
                        || (message.asks(Intent.URGENCY)
                                && subject.isEmpty()
                                && !message.asks(Intent.EXPOSURE, Intent.PRIORITY, Intent.EXTENT)));
    }
}
