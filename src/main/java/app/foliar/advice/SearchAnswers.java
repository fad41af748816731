package app.foliar.advice;

import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Label;
import app.foliar.knowledge.Library;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.Sentences;
import app.foliar.knowledge.Words;
import app.foliar.knowledge.search.Passages;
import app.foliar.knowledge.search.Passages.Among;
import app.foliar.knowledge.search.Passages.Hit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers that only passage search can find. Its thresholds were chosen on cddm-bench/retrieval/tuning.tsv. */
final class SearchAnswers {
    /** How sure the rest of the answer is that a kind of passage is wanted, and the least score that one then needs. */
    enum Need {
        AMONG_FEW(0.25),
        ASKED(0.42),
        FALLBACK(0.53),
        EXTRA(0.7);

        private final double least;

        Need(double least) {
            this.least = least;
        }
    }

    /** A runner-up this near the best is as good as a tie. */
    private static final double NEAR = 0.08;

    /** A crop's own disorders are likelier than the causes that any crop can have. */
    private static final double OWN_CROP = 0.1;

    /** What a story must score if it is short, or is to outweigh other evidence. Almost any words score a little less. */
    private static final double CLEAR_STORY = 0.5;

    private static final int FEWEST_SIGNS = 4;
    private static final int MOST_MATCHES = 3;
    private static final int MOST_PASSAGES = 2;
    private static final List<String> SPRAYING = List.of("spray", "spraying", "sprayer");
    private static final Set<Relation> LOOKS = Set.of(Relation.SYMPTOMS, Relation.APPEARANCE);
    private static final Set<Relation> DETAILS = EnumSet.range(Relation.SYMPTOMS, Relation.CONTROL);

    private static final Among GUIDES = new Among(Set.of(Relation.PASSAGE), Set.of(), false);

    /** A non-infectious cause is known by its story as much as by its looks. */
    private static final Among NON_INFECTIOUS = new Among(
            Set.of(Relation.SYMPTOMS, Relation.APPEARANCE, Relation.PATHOGEN, Relation.CONDITIONS),
            Set.of(new Entity(EntityType.CROP, Label.ANY_CROP)),
            null);

    private final Library.Shelf shelf;
    private final Quoter quoter;
    private final Message message;
    private Passages.@Nullable Wanted wanted;

    SearchAnswers(Library.Shelf shelf, Quoter quoter, Message message) {
        this.shelf = shelf;
        this.quoter = quoter;
        this.message = message;
    }

    /** The disorders whose symptoms the user's words match, best first: on these crops or on any, and non-infectious. */
    List<Entity> matching(List<String> crops, Need need) {
        Set<Entity> about = crops.stream()
                .map(crop -> new Entity(EntityType.CROP, crop))
                .flatMap(crop -> Stream.concat(Stream.of(crop), injuriesOf(crop, Relation.HOST)))
                .collect(Collectors.toSet());
        // The crop's name would match all of its own disorders alike, so only the rest of the question is searched for.
        Passages.Wanted signs =
                without(account(), Stream.concat(crops.isEmpty() ? Stream.empty() : cropWords(crops), remedyWords()));
        double prior = crops.isEmpty() ? 0 : OWN_CROP;
        Stream<Hit> own = shelf.passages().search(signs, new Among(LOOKS, about, null)).stream()
                .map(hit -> new Hit(hit.fact(), hit.score() + prior));
        List<Hit> hits = Stream.concat(
                        own,
                        shelf.passages().vote(signs, NON_INFECTIOUS).stream().limit(2))
                .sorted(Comparator.comparingDouble(Hit::score).reversed())
                .toList();
        // A question of practice may describe damage too, but a guide then fits it better.
        double guide = shelf.passages().search(signs, GUIDES).stream()
                .mapToDouble(Hit::score)
                .max()
                .orElse(0);
        List<Entity> matches = new ArrayList<>();
        for (Hit hit : best(hits, Math.max(guide, need.least), 2 * NEAR)) {
            Entity disorder = hit.fact().subject();
            if (!matches.contains(disorder)
                    && matches.size() < MOST_MATCHES
                    && Collections.disjoint(matches, shelf.graph().objects(disorder, Relation.SAME_AS))) {
                matches.add(disorder);
            }
        }
        return matches;
    }

    /** Whether the message has too few telling words to tell one disorder from all others. */
    boolean isVague() {
        return whole().terms().size() < FEWEST_SIGNS;
    }

    /** Those that any crop can have, and those of these crops. */
    private Among nonInfectiousOn(List<String> crops) {
        Stream<Entity> own = crops.stream()
                .flatMap(crop -> injuriesOf(new Entity(EntityType.CROP, crop), Relation.AFFECTS, Relation.HOST));
        return new Among(
                NON_INFECTIOUS.relations(),
                Stream.concat(NON_INFECTIOUS.about().stream(), own).collect(Collectors.toSet()),
                null);
    }

    /** A crop's non-infectious disorders. As a host, it has those that are filed under another crop. */
    private Stream<Entity> injuriesOf(Entity crop, Relation... links) {
        return Stream.of(links)
                .flatMap(link -> shelf.graph().to(crop, link).stream())
                .map(Fact::subject)
                .filter(disorder -> Injuries.isInjury(disorder, shelf.graph()));
    }

    /** Adds the disorders' passage that fits the question best, which need not be on the topic that the reader chose. */
    void detail(List<Entity> disorders, Need need, boolean needed) {
        if (disorders.isEmpty()) {
            return;
        }
        // Every one of these passages names the disorder, so only the rest of the question can tell them apart.
        Passages.Wanted rest = without(
                message.text(),
                Stream.concat(
                        message.wordsFor(entity -> disorders.contains(entity) || entity.is(EntityType.ORGANISM)),
                        disorders.stream().map(Entity::spoken)));
        // No model may pass over an unverified passage, which is quoted, so it must fit better.
        quoter.brief(
                facts(best(
                                shelf.passages().search(rest, new Among(DETAILS, Set.copyOf(disorders), null)),
                                need.least,
                                NEAR)
                        .stream()
                        .filter(hit -> !hit.fact().unverified() || hit.score() >= Need.ASKED.least)
                        .toList()),
                needed);
    }

    void guides(Need need) {
        // A question on another topic may share only its crop with a guide.
        List<Hit> hits = message.asks(Intent.OTHER)
                ? shelf.passages().search(without(message.text(), cropWords(List.of())), GUIDES)
                : search(GUIDES);
        quoter.brief(facts(best(hits, need.least, need == Need.EXTRA ? 0 : 2.5 * NEAR)), true);
    }

    /** The guide that fits a topic best, whatever the question. */
    Optional<Fact> guide(String topic) {
        return shelf.passages().search(shelf.passages().prepare(topic), GUIDES).stream()
                .map(Hit::fact)
                .findFirst();
    }

    void quoteGuide(String topic) {
        quoter.tell(guide(topic).stream().toList());
    }

    /** Quotes the guide on a topic whose heading names one of these crops, and returns whether there is one. */
    boolean guideOnCrop(String topic, List<String> crops) {
        return quoter.tell(best(shelf.passages().search(shelf.passages().prepare(topic), GUIDES), 0, 6 * NEAR).stream()
                .map(Hit::fact)
                .filter(guide -> shelf.names().scan(guide.value(), EntityType.CROP).stream()
                        .anyMatch(crop -> crops.contains(crop.name())))
                .limit(1)
                .toList());
    }

    /** Quotes the guide on a topic that fits the question best, and perhaps another that fits it as well. If any {@code crops} are given, a guide on other crops is left out. */
    void guideFor(String topic, boolean another, List<String> crops) {
        Predicate<Fact> applies = guide -> {
            List<Entity> named = crops.isEmpty() ? List.of() : shelf.names().scan(guide.text(), EntityType.CROP);
            return named.isEmpty() || named.stream().anyMatch(crop -> crops.contains(crop.name()));
        };
        List<Fact> onTopic =
                best(shelf.passages().search(shelf.passages().prepare(topic), GUIDES), 0, 4 * NEAR).stream()
                        .limit(MOST_MATCHES)
                        .map(Hit::fact)
                        .filter(applies)
                        .toList();
        List<Hit> hits =
                search(GUIDES).stream().filter(hit -> applies.test(hit.fact())).toList();
        List<Fact> fitting = facts(best(
                hits.stream()
                        .filter(hit ->
                                onTopic.contains(hit.fact()) && !quoter.plan().uses(hit.fact()))
                        .toList(),
                0,
                another ? NEAR : 0));
        quoter.tell(fitting.isEmpty() ? onTopic.stream().limit(1).toList() : fitting);
        if (another) {
            // A crop and a spray are named in every question on intervals, and draw guides on other things.
            quoter.tell(facts(best(hits, (message.asks(Intent.INTERVAL) ? Need.EXTRA : Need.FALLBACK).least, 0)));
        }
    }

    /** The non-infectious causes that the user's words match, best first. If {@code strict}, they must fit better than any infection. */
    List<Entity> nonInfectious(List<String> crops, boolean strict) {
        Passages.Wanted story = story(crops);
        // A story that fits one of the crop's own disorders far better is no reason to doubt an infection.
        double infection = crops.isEmpty() && !strict
                ? 0
                : infection(story, crops).map(Hit::score).orElse(0.0);
        double floor = strict || story.terms().size() < FEWEST_SIGNS ? CLEAR_STORY : Need.ASKED.least;
        double least = Math.max(floor, infection + (strict ? NEAR : -2 * NEAR));
        return best(shelf.passages().vote(story, nonInfectiousOn(crops)), least, NEAR / 2).stream()
                .map(hit -> hit.fact().subject())
                .distinct()
                .limit(2)
                .toList();
    }

    /** The infection or pest of the one crop in question that the user's words fit better than any non-infectious cause. */
    Optional<Entity> infection(List<String> crops) {
        if (crops.size() != 1) {
            return Optional.empty();
        }
        Passages.Wanted story = story(crops);
        List<Hit> injuries = shelf.passages().vote(story, nonInfectiousOn(crops));
        return infection(story, crops)
                .filter(hit -> injuries.stream().allMatch(injury -> injury.score() < hit.score()))
                .map(hit -> hit.fact().subject());
    }

    private Optional<Hit> infection(Passages.Wanted story, List<String> crops) {
        Set<Entity> about =
                crops.stream().map(crop -> new Entity(EntityType.CROP, crop)).collect(Collectors.toSet());
        return shelf.passages().search(story, new Among(LOOKS, about, null)).stream()
                .filter(hit -> !Injuries.isInjury(hit.fact().subject(), shelf.graph()))
                .findFirst();
    }

    private Passages.Wanted story(List<String> crops) {
        return without(
                account(),
                Stream.concat(
                        cropWords(crops), message.reading().disorders().stream().map(Reading.Named::name)));
    }

    /** The non-infectious causes that the user's words match, however weakly. */
    List<Entity> nearestInjuries(List<String> crops) {
        return shelf
                .passages()
                .vote(without(message.text(), Stream.concat(cropWords(crops), diseaseWords())), NON_INFECTIOUS)
                .stream()
                .limit(2L * MOST_MATCHES)
                .map(hit -> hit.fact().subject())
                .toList();
    }

    /** A spray that is asked for is no sign of spray injury. */
    private Stream<String> remedyWords() {
        return message.asks(Intent.CONTROL, Intent.PRODUCTS) && !message.asks(Intent.CIRCUMSTANCE)
                ? Stream.concat(SPRAYING.stream(), message.wordsFor(entity -> entity.is(EntityType.PRODUCT_TYPE)))
                : Stream.empty();
    }

    private Stream<String> diseaseWords() {
        return message.wordsFor(
                entity -> entity.is(EntityType.DISORDER) && !entity.crop().equals(Label.ANY_CROP));
    }

    /** Adds imported passages about these entities or, if there are none, about anything. */
    void imported(List<Entity> about, List<Entity> disorders, Need need) {
        List<Hit> hits = search(new Among(Set.of(Relation.PASSAGE), Set.copyOf(about), true));
        quoter.tell(facts(best(hits, need.least, NEAR)), disorders);
    }

    /** Adds imported triples of these entities whose own relation the question's words ask for. */
    void triples(List<Entity> subjects) {
        quoter.tell(subjects.stream()
                .flatMap(subject -> shelf.graph().from(subject, Relation.OTHER).stream())
                .filter(fact -> !Collections.disjoint(
                        shelf.passages().terms(fact.text()), shelf.passages().terms(message.text())))
                .toList());
    }

    private Stream<String> cropWords(List<String> crops) {
        return Stream.concat(crops.stream(), message.wordsFor(entity -> entity.is(EntityType.CROP)));
    }

    /** The message without a short closing request for a remedy, whose "spray" is no part of the story. */
    private String account() {
        List<String> sentences = Sentences.of(message.text());
        boolean closes = sentences.size() > 1
                && 2 * sentences.getLast().length() < message.text().length()
                && sentences.getLast().endsWith("?")
                && (message.asks(Intent.CONTROL, Intent.PRODUCTS, Intent.WORKS)
                        || message.reading().disorders().stream()
                                .anyMatch(named -> Words.has(sentences.getLast(), named.name() + " spray")));
        return closes ? String.join(" ", sentences.subList(0, sentences.size() - 1)) : message.text();
    }

    private Passages.Wanted without(String text, Stream<String> names) {
        Set<String> words = names.flatMap(name -> Words.of(name).stream()).collect(Collectors.toSet());
        return shelf.passages()
                .prepare(Stream.of(text.split("\\s+"))
                        .filter(word -> !words.containsAll(Words.of(word)))
                        .collect(Collectors.joining(" ")));
    }

    private Passages.Wanted whole() {
        if (wanted == null) {
            wanted = shelf.passages().prepare(message.text());
        }
        return wanted;
    }

    private List<Hit> search(Among among) {
        return shelf.passages().search(whole(), among);
    }

    private static List<Hit> best(List<Hit> hits, double least, double margin) {
        return hits.stream()
                .filter(hit -> hit.score() >= Math.max(least, hits.getFirst().score() - margin))
                .toList();
    }

    private static List<Fact> facts(List<Hit> hits) {
        return hits.stream().limit(MOST_PASSAGES).map(Hit::fact).toList();
    }
}
