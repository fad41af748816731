package app.foliar.advice;

import static java.util.Objects.requireNonNull;

import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Names;
import app.foliar.knowledge.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question, read and linked to the graph.
 *
 * @param unknownProducts as typed
 * @param firstAid for a poisoning told in another language than English, the notice in that language
 * @param pointed whether the text has a name in place of words that pointed at it
 */
public record Message(
        String text,
        Reading reading,
        List<Names.Mention> mentions,
        List<String> unknownProducts,
        @Nullable String firstAid,
        boolean pointed) {
    static final int MOST_NAMES = 5;

    /** The text with a name in place of the words that point at it. */
    public String textWith(String name) {
        return Words.printable(text).replace(requireNonNull(reading.pointer()).words(), name);
    }

    public Message asPointed() {
        return new Message(text, reading, mentions, unknownProducts, firstAid, true);
    }

    /** Whether it has at most one word beside the names of disorders and crops. */
    boolean isOnlyNames() {
        List<String> words = new ArrayList<>(Words.of(text));
        Stream.concat(
                        reading.disorders().stream().map(Reading.Named::whole),
                        mentions.stream().map(Names.Mention::words))
                .forEach(name -> words.removeAll(Words.of(name)));
        return words.size() <= 1;
    }

    /** Whether any product in it is what someone was exposed to, and no proposed remedy. */
    boolean namesOnlyPoison() {
        return asks(Intent.EXPOSURE) && !asks(Intent.PRODUCTS, Intent.WORKS, Intent.DOSE);
    }

    /** Whether it is a front end's job, and no question of the user's. */
    public boolean isChore() {
        return asks(Intent::isChore);
    }

    /** The entities of these types that it names, in order. */
    public List<Entity> named(EntityType... types) {
        return mentions.stream()
                .flatMap(mention -> mention.entities().stream())
                .filter(entity -> List.of(types).contains(entity.type()))
                .distinct()
                .limit(MOST_NAMES)
                .toList();
    }

    /** Its own words for the entities of some kind. */
    Stream<String> wordsFor(Predicate<Entity> kind) {
        return mentions.stream()
                .filter(mention -> mention.entities().stream().anyMatch(kind))
                .map(Names.Mention::words);
    }

    public boolean asks(Intent... intents) {
        return !Collections.disjoint(reading.intents(), List.of(intents));
    }

    boolean asks(Predicate<Intent> kind) {
        return reading.intents().stream().anyMatch(kind);
    }
}
