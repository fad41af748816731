package app.foliar.vision;

import app.foliar.common.Prompts;
import app.foliar.knowledge.Knowledge;
import app.foliar.knowledge.Label;
import app.foliar.models.Vectors;
import app.foliar.photo.Flaw;
import app.foliar.vision.Diagnosis.Note;
import app.foliar.vision.Sighting.Flawed;
import app.foliar.vision.Sighting.Seen;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Decides what may be claimed from the photos of one plant. docs/diagnosis.md lists the rules. */
public final class Diagnoser {
    private static final int CANDIDATES = 5;
    private static final double FIRM_CROP = 0.9;
    private static final double CONTRADICTED_CROP = 0.02;
    /** A less familiar photo must speak this much more strongly against the user's crop. */
    private static final double EXCLUDED_CROP = 0.002;

    private static final double CLEARLY_DAMAGED = 0.8;

    private final Repertoire repertoire;
    private final List<Label> labels;
    private final Calibration limits;
    private final Knowledge knowledge;
    private final Prompts prompts;

    public Diagnoser(List<Label> labels, Calibration limits, Knowledge knowledge, Prompts prompts) {
        this(new Repertoire(labels, limits), knowledge, prompts);
    }

    public Diagnoser(Repertoire repertoire, Knowledge knowledge, Prompts prompts) {
        this.repertoire = repertoire;
        labels = repertoire.labels();
        limits = repertoire.limits();
        labels.forEach(knowledge::appearance);
        this.knowledge = knowledge;
        this.prompts = prompts;
    }

    public List<Label> labels() {
        return labels;
    }

    /** With the taught labels counted. */
    public double familiarity(Seen photo) {
        return ((Seen) repertoire.weigh(photo)).familiarity();
    }

    public boolean knows(String crop) {
        return labels.stream().anyMatch(label -> label.crop().equals(crop));
    }

    /** The features that stand for these photos in a prompt. */
    public float[] features(List<Sighting> photos) {
        return Vectors.mean(telling(seen(weighed(photos), limits.knownFamiliarity())).stream()
                .map(Seen::features)
                .toList());
    }

    /** The stated crops are those that the user's word for the plant can mean, and none if they gave no word. */
    public Diagnosis diagnose(List<Sighting> sightings, List<String> statedCrops) {
        List<Sighting> photos = weighed(sightings);
        List<Seen> plants = seen(photos, limits.plantFamiliarity());
        if (plants.isEmpty()) {
            return photos.stream().allMatch(Flawed.class::isInstance) && photos.getFirst() instanceof Flawed(Flaw flaw)
                    ? new Diagnosis(
                            Status.UNUSABLE,
                            List.of(),
                            0,
                            null,
                            List.of(note(flaw.name().toLowerCase(Locale.ROOT))))
                    : new Diagnosis(Status.NOT_A_PLANT, List.of(), 0, null, List.of(note("not_a_plant")));
        }
        List<String> taught = statedCrops.stream().filter(this::knows).toList();
        // A word that names no crop is most often a variety, but it may be a plant that only looks like a taught one.
        boolean unheardOf = taught.isEmpty() && statedCrops.stream().noneMatch(knowledge::isCrop);
        Optional<Note> untaught = statedCrops.isEmpty() || !taught.isEmpty()
                ? Optional.empty()
                : Optional.of(note(
                        unheardOf ? "no_such_crop" : "untaught_crop", Map.of("crop", Prompts.either(statedCrops))));
        List<Seen> known = seen(photos, limits.knownFamiliarity());
        if (known.isEmpty()) {
            Belief belief = narrowed(Belief.of(labels, plants), taught);
            return result(Status.UNKNOWN, belief, false, List.of(untaught.orElse(note("unknown"))));
        }
        List<Seen> telling = telling(known);
        Belief open = Belief.of(labels, telling);
        double stated = open.mass(label -> taught.contains(label.crop()));
        boolean contradicted = !statedCrops.isEmpty()
                && (cropIsFirm(open, telling)
                        ? stated < CONTRADICTED_CROP
                        : !taught.isEmpty() && stated < EXCLUDED_CROP && cropIsClear(open));
        // Damage on a photo that could not be placed still forbids calling the plant healthy.
        double damage = plants.stream().mapToDouble(Seen::damage).max().orElseThrow();
        if (contradicted && unheardOf) {
            Note doubt = note(
                    "unknown_crop",
                    Map.of(
                            "stated",
                            Prompts.either(statedCrops),
                            "crop",
                            open.best().crop()));
            return judge(telling, List.of(), damage, new ArrayList<>(List.of(doubt)))
                    .atMostUncertain();
        }
        if (contradicted) {
            Note conflict = note(
                    "crop_conflict",
                    Map.of(
                            "stated",
                            Prompts.either(statedCrops),
                            "crop",
                            open.best().crop()));
            return result(
                    Status.UNCERTAIN,
                    open,
                    false,
                    Stream.concat(Stream.of(conflict), untaught.stream()).toList());
        }
        if (untaught.isPresent()) {
            return result(Status.UNKNOWN, open, false, List.of(untaught.get()));
        }
        List<Note> notes = new ArrayList<>();
        if (!taught.isEmpty() && !taught.contains(open.best().crop())) {
            notes.add(note(
                    "crop_trusted",
                    Map.of("stated", Prompts.either(taught), "crop", open.best().crop())));
        }
        if (known.size() < photos.size()) {
            notes.add(note("photos_skipped", Map.of("count", String.valueOf(photos.size() - known.size()))));
        }
        return judge(telling, taught, damage, notes);
    }

    private Diagnosis judge(List<Seen> photos, List<String> crops, double damage, List<Note> notes) {
        List<Belief> alone = photos.stream()
                .map(photo -> narrowed(Belief.of(labels, List.of(photo)), crops))
                .toList();
        List<Label> firm = alone.stream()
                .filter(belief -> confidence(belief) >= limits.firmProbability())
                .map(Belief::best)
                .toList();
        if (firm.stream().anyMatch(label -> !knowledge.sameDisease(label, firm.getFirst()))) {
            notes.add(note("photos_disagree"));
            Belief mixture = Belief.mixture(alone);
            return result(Status.UNCERTAIN, mixture, cropIsFirm(mixture, photos), notes);
        }
        Belief belief = narrowed(Belief.of(labels, photos), crops);
        Label best = belief.best();
        if (best.healthy() && damage > CLEARLY_DAMAGED) {
            notes.addFirst(note("untaught_damage"));
            return result(Status.UNKNOWN, belief, false, notes);
        }
        repertoire
                .onlyTaught(best)
                .ifPresent(concept -> notes.add(note(
                        "taught",
                        Map.of(
                                "name",
                                StringUtils.capitalize(best.spoken()),
                                "count",
                                String.valueOf(concept.photos())))));
        boolean knowsHealthy = labels.contains(new Label(best.crop(), Label.HEALTHY));
        boolean knowsSick = labels.stream().anyMatch(label -> label.crop().equals(best.crop()) && !label.healthy());
        if (!knowsHealthy || !knowsSick) {
            notes.add(note(knowsHealthy ? "only_healthy" : "never_healthy", Map.of("crop", best.crop())));
        }
        boolean damageAgrees = best.healthy()
                ? damage
                        <= (knowsSick && !repertoire.trainedOnlyHealthy(best.crop())
                                ? limits.mostDamageIfHealthy()
                                : limits.mostDamageIfOnlyHealthy())
                : damage >= limits.leastDamageIfSick();
        boolean diagnosed =
                knowsHealthy && damageAgrees && familiar(photos) && confidence(belief) >= limits.firmProbability();
        return result(
                diagnosed ? Status.DIAGNOSED : Status.UNCERTAIN,
                belief,
                diagnosed || cropIsFirm(belief, photos),
                notes);
    }

    /** A sick plant has clean leaves too, so photos that look healthy do not outvote one that shows damage. */
    private List<Seen> telling(List<Seen> photos) {
        Function<Seen, Label> best = photo -> labels.get(Vectors.argMax(photo.logits()));
        Set<String> sickCrops = photos.stream()
                .filter(photo -> photo.damage() >= limits.leastDamageIfSick())
                .map(best)
                .filter(label -> !label.healthy())
                .map(Label::crop)
                .collect(Collectors.toSet());
        return photos.stream()
                .filter(photo -> !(best.apply(photo).healthy()
                        && sickCrops.contains(best.apply(photo).crop())))
                .toList();
    }

    private List<Sighting> weighed(List<Sighting> photos) {
        return photos.stream().map(repertoire::weigh).toList();
    }

    private static List<Seen> seen(List<Sighting> photos, double leastFamiliarity) {
        return photos.stream()
                .flatMap(photo -> photo instanceof Seen seen ? Stream.of(seen) : Stream.empty())
                .filter(seen -> seen.familiarity() >= leastFamiliarity)
                .toList();
    }

    private static Belief narrowed(Belief belief, List<String> crops) {
        return crops.isEmpty() ? belief : belief.within(crops);
    }

    private boolean familiar(List<Seen> photos) {
        return photos.stream().mapToDouble(Seen::familiarity).average().orElseThrow() >= limits.firmFamiliarity();
    }

    private boolean cropIsFirm(Belief belief, List<Seen> photos) {
        return familiar(photos) && cropIsClear(belief);
    }

    private static boolean cropIsClear(Belief belief) {
        return belief.mass(label -> label.crop().equals(belief.best().crop())) >= FIRM_CROP;
    }

    private double confidence(Belief belief) {
        return belief.mass(label -> knowledge.sameDisease(belief.best(), label));
    }

    private Diagnosis result(Status status, Belief belief, boolean cropIsFirm, List<Note> notes) {
        List<Candidate> candidates = belief.ranked().stream().limit(CANDIDATES).toList();
        return new Diagnosis(
                status,
                candidates,
                confidence(belief),
                cropIsFirm ? belief.best().crop() : null,
                List.copyOf(notes));
    }

    private Note note(String code) {
        return note(code, Map.of());
    }

    private Note note(String code, Map<String, String> values) {
        return new Note(code, prompts.notice(code, values));
    }
}
