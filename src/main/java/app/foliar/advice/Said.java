package app.foliar.advice;

import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.Source;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Foliar's earlier answers hold that a later question can lean on.
 *
 * @param listed what the last answer that listed anything named, in order, while the talk has not moved on
 * @param askedWhich whether the last answer asked the user to choose a disorder
 * @param tentative whether the listed things are disorders that the plant only may have
 * @param suspect what the user's own account points to, until a photo or a name settles it
 * @param about the disorders of the last answer that said anything of one
 * @param advised the disorders whose control was last given
 * @param duties the duties to report that have been given since the last photo
 * @param sources those of the last answer that had any
 */
public record Said(
        List<Entity> listed,
        boolean askedWhich,
        boolean tentative,
        @Nullable Entity suspect,
        List<Entity> about,
        List<Entity> advised,
        Set<Fact> duties,
        List<Source> sources) {
    public static final Said NOTHING =
            new Said(List.of(), false, false, null, List.of(), List.of(), Set.of(), List.of());

    /** What still holds when this message is answered. */
    public Said before(Message message, boolean newPhotos) {
        if (newPhotos) {
            return NOTHING;
        }
        boolean settles = !message.reading().disorders().isEmpty()
                || message.asks(Intent.STORY, Intent.LISTING)
                || (message.asks(Intent.STATEMENT)
                        && !message.reading().statedCrops().isEmpty());
        return new Said(
                settles && !message.pointed() ? List.of() : listed,
                askedWhich,
                tentative,
                settles ? null : suspect,
                about,
                advised,
                message.asks(Intent.NOTIFIABLE, Intent.PRACTICE, Intent.REPORT) ? Set.of() : duties,
                sources);
    }

    public Said after(Plan plan) {
        List<Entity> told = plan.evidence().stream()
                .map(Fact::subject)
                .filter(subject -> subject.is(EntityType.DISORDER))
                .distinct()
                .toList();
        List<Entity> controlled = plan.evidence().stream()
                .filter(fact -> fact.relation() == Relation.CONTROL)
                .map(Fact::subject)
                .toList();
        return new Said(
                plan.listed().isEmpty() ? listed : plan.listed(),
                plan.asksWhich(),
                plan.listed().isEmpty() ? tentative : plan.tentative(),
                plan.suspect().orElse(suspect),
                told.isEmpty() ? about : told,
                controlled.isEmpty() ? advised : controlled,
                Stream.concat(
                                duties.stream(),
                                plan.evidence().stream().filter(fact -> fact.relation() == Relation.NOTIFIABLE))
                        .collect(Collectors.toSet()),
                plan.sources().isEmpty() ? sources : plan.sources());
    }
}
