package app.foliar.chat;

import app.foliar.knowledge.Doses;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Names;
import app.foliar.knowledge.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What no model may bring in: a pesticide, a dose, an address, or a crop, disorder or number that the evidence lacks. */
record NameCheck(Names names) {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern ADDRESS = Pattern.compile("(?i)://|\\bwww\\.|\\w\\.(?:com|org|edu|gov|net)\\b|[<\\[]");

    boolean passes(String sentence, String evidence) {
        Set<Entity> supported = names.scan(evidence).stream()
                .flatMap(mention -> mention.entities().stream())
                .flatMap(entity -> Stream.of(entity, new Entity(EntityType.CROP, entity.crop())))
                .collect(Collectors.toSet());
        return isFreeOfDosesAndAddresses(sentence)
                && numbers(evidence).containsAll(numbers(sentence))
                && names.scan(sentence).stream()
                        .allMatch(mention -> Words.has(evidence, mention.words()) || allowed(mention, supported));
    }

    boolean isFreeOfDosesAndAddresses(String text) {
        return !Doses.in(text) && !ADDRESS.matcher(text).find();
    }

    /** Whether a text is about a pesticide, so that it must reach the user word for word. */
    boolean namesProduct(String text) {
        return names.scan(text).stream()
                .flatMap(mention -> mention.entities().stream())
                .anyMatch(NameCheck::isProduct);
    }

    private static boolean allowed(Names.Mention mention, Set<Entity> supported) {
        List<Entity> named = mention.entities();
        return named.stream().noneMatch(NameCheck::isProduct)
                && (named.stream().anyMatch(supported::contains)
                        || named.stream()
                                .noneMatch(entity -> entity.is(EntityType.CROP) || entity.is(EntityType.DISORDER)));
    }

    private static boolean isProduct(Entity entity) {
        return entity.is(EntityType.PESTICIDE) || entity.is(EntityType.GROUP);
    }

    static Set<String> numbers(String text) {
        return NUMBER.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** Whether a text names a disorder that a passage's label names, if the label names any. */
    boolean mentions(String text, String label) {
        List<Entity> about = names.scan(label, EntityType.DISORDER);
        return about.isEmpty() || !Collections.disjoint(about, names.scan(text, EntityType.DISORDER));
    }
}
