package app.foliar.advice;

import static java.util.Objects.requireNonNull;

import app.foliar.common.FoliarException;
import app.foliar.common.Prompts;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Label;
import app.foliar.knowledge.Library;
import app.foliar.knowledge.Lineariser;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.Source;
import app.foliar.knowledge.Words;
import app.foliar.knowledge.search.Passages;
import app.foliar.vision.Recognition;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The graph as pages to browse. As in an answer, no product stands without its status, and no dose is shown. */
public record Catalogue(Library.Shelf shelf, Map<Label, Recognition> taught, Prompts prompts) {
    public record Entry(
            String key,
            String type,
            String name,
            String crop,
            @Nullable Recognition recognition) {}

    /** {@code about} is the key of the entity at its other end, if there is just one. */
    public record Line(
            String relation,
            String text,
            @Nullable String about,
            List<Source> sources,
            boolean unverified,
            String origin) {}

    public record Link(String relation, Entry entry) {}

    public record Page(Entry entry, List<Line> facts, List<Link> links) {}

    private static final List<EntityType> LISTED =
            List.of(EntityType.CROP, EntityType.DISORDER, EntityType.PESTICIDE, EntityType.REGION);
    private static final Relation[] SHOWN = EnumSet.complementOf(
                    EnumSet.of(Relation.TITLE, Relation.CUE, Relation.IMAGE, Relation.MENTIONS))
            .toArray(Relation[]::new);
    private static final int MOST_OF_A_TYPE = 2000;
    private static final int MOST_BY_MEANING = 8;
    private static final double LEAST_SCORE = 0.42;

    public List<Entry> all() {
        return listed().map(this::entry).toList();
    }

    /** Entries with these words in their name, then those known by them, then those whose passages fit them. */
    public List<Entry> search(String words) {
        List<String> typed = Words.of(words);
        Stream<Entity> byName = listed().filter(
                        entity -> typed.stream().allMatch(String.join(" ", Words.of(entity.spoken()))::contains));
        Stream<Entity> byAlias = shelf.names().scan(words).stream()
                .filter(mention -> Words.of(mention.words()).equals(typed))
                .flatMap(mention -> mention.entities().stream());
        Stream<Entity> byMeaning = shelf.passages().search(shelf.passages().prepare(words), Passages.Among.ALL).stream()
                .filter(hit -> hit.score() >= LEAST_SCORE)
                .map(hit -> hit.fact().subject())
                .filter(entity -> LISTED.contains(entity.type()))
                .distinct()
                .limit(MOST_BY_MEANING);
        return Stream.of(byName, byAlias, byMeaning)
                .flatMap(Function.identity())
                .distinct()
                .map(this::entry)
                .toList();
    }

    public Page page(String key) {
        Entity entity = Optional.of(key)
                .filter(text ->
                        Stream.of(EntityType.values()).anyMatch(type -> text.matches("(?s)" + type + "\\|[^|]*\\|.+")))
                .map(Entity::fromKey)
                .orElseThrow(() -> FoliarException.notFound("The library has no such entry."));
        shelf.graph().expand(List.of(entity));
        List<Fact> own = shelf.graph().from(entity, SHOWN);
        List<Fact> incoming = Stream.of(SHOWN)
                .flatMap(relation -> shelf.graph().to(entity, relation).stream())
                .toList();
        if (own.isEmpty() && incoming.isEmpty() && !shelf.names().knows(entity)) {
            throw FoliarException.notFound("The library has no such entry.");
        }
        // A check between look-alikes is written on one of the two.
        Stream<Fact> checks = incoming.stream()
                .filter(fact -> fact.relation() == Relation.LOOK_ALIKE
                        && own.stream()
                                .noneMatch(other -> other.relation() == Relation.LOOK_ALIKE
                                        && other.target().equals(fact.subject())));
        Map<Boolean, List<Fact>> apart = Stream.concat(own.stream(), checks)
                .collect(Collectors.partitioningBy(fact -> fact.relation() == Relation.AGENT));
        return new Page(
                entry(entity),
                Stream.concat(
                                Lineariser.gather(requireNonNull(apart.get(false))).stream()
                                        .map(facts -> line(entity, facts)),
                                requireNonNull(apart.get(true)).stream().map(this::product))
                        .toList(),
                Stream.concat(
                                own.stream()
                                        .filter(fact -> fact.object() != null)
                                        .map(fact -> new Link(fact.relation().word(), entry(fact.target()))),
                                incoming.stream()
                                        .map(fact -> new Link(fact.relation().word(), entry(fact.subject()))))
                        .distinct()
                        .toList());
    }

    private Line line(Entity page, List<Fact> facts) {
        Fact first = facts.getFirst();
        boolean headed = first.relation().searchable() && first.relation() != Relation.PASSAGE;
        String text =
                headed ? StringUtils.capitalize(first.text()) : shelf.words().say(facts);
        Entity other = first.subject().equals(page) ? first.object() : first.subject();
        return new Line(
                first.relation().word(),
                first.imported() ? quoter().censored(text, first.subject()::equals) : text,
                other == null || facts.size() > 1 ? null : other.key(),
                facts.stream()
                        .flatMap(fact -> fact.sources().stream())
                        .distinct()
                        .toList(),
                first.unverified(),
                first.origin());
    }

    private Line product(Fact listed) {
        List<Fact> statuses = shelf.graph().from(listed.target(), Relation.STATUS);
        String law = quoter().status(
                        listed.target(),
                        status -> line(listed.target(), List.of(status)).text());
        return new Line(
                listed.relation().word(),
                law,
                listed.target().key(),
                Stream.concat(Stream.of(listed), statuses.stream())
                        .flatMap(fact -> fact.sources().stream())
                        .distinct()
                        .toList(),
                listed.unverified() || statuses.stream().anyMatch(Fact::unverified),
                listed.origin());
    }

    /** For a reader whose place is unknown. */
    private Quoter quoter() {
        return new Quoter(
                shelf, new Rules(shelf.graph(), shelf.names(), Background.NONE), Said.NOTHING, new Plan(prompts));
    }

    private Stream<Entity> listed() {
        return LISTED.stream()
                .flatMap(type -> shelf.names().declared(type).stream().limit(MOST_OF_A_TYPE))
                .sorted(Comparator.comparing(Entity::spoken, String.CASE_INSENSITIVE_ORDER));
    }

    private Entry entry(Entity entity) {
        return new Entry(
                entity.key(),
                entity.type().name().toLowerCase(Locale.ROOT),
                entity.name(),
                entity.crop(),
                taught.get(entity.label()));
    }
}
