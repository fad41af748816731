package app.foliar.advice;

import app.foliar.knowledge.Entity;
import app.foliar.knowledge.Knowledge;
import app.foliar.knowledge.Relation;
import app.foliar.vision.Diagnosis;
import app.foliar.vision.Status;
import java.util.List;
import java.util.Map;

/** What the graph adds to a diagnosis: the duty to report, the cause, the urgency, and the checks against rivals. */
record DiagnosisFacts(Knowledge knowledge, Guesses guesses, KnowledgeAnswers answers, Plan plan) {
    private static final int MOST_RIVALS = 2;

    /** @param candidates the disorders that the photo may show, likeliest first */
    void add(Situation situation, Diagnosis diagnosis, List<Entity> candidates) {
        Message message = situation.message();
        Entity best = Entity.of(diagnosis.best());
        candidates.forEach(answers.aboutDisorders()::warnIfNotifiable);
        List<Entity> guessed = message.reading().disorders().stream()
                .map(named -> guesses.meant(named, best.crop()))
                .filter(meant -> meant.size() == 1)
                .map(meant -> Entity.of(meant.getFirst()))
                .toList();
        List<Entity> rivals = (guessed.isEmpty() ? candidates.stream().limit(2) : guessed.stream())
                .filter(other -> !knowledge.sameDisease(best.label(), other.label()))
                .limit(MOST_RIVALS)
                .toList();
        boolean agrees = message.reading().asksGuess() && !guessed.isEmpty() && rivals.isEmpty();
        if (diagnosis.firmlySick()) {
            firm(situation, best, agrees);
        }
        if (diagnosis.status() == Status.UNCERTAIN && situation.newPhotos()) {
            candidates.stream()
                    .filter(answers.urgencies()::isUrgent)
                    .limit(1)
                    .forEach(each -> plan.say("urgent_if", Map.of("name", each.spoken())));
        }
        for (Entity rival : rivals) {
            if (!answers.aboutDisorders().separate(List.of(best, rival))
                    && !answers.aboutDisorders().isNonInfectious(rival)) {
                answers.aboutDisorders().looks(rival, "would_show");
                if (diagnosis.firmlySick() && message.reading().asksGuess()) {
                    answers.aboutDisorders().looks(best, "shows");
                }
            }
        }
        List<Entity> injuries = rivals.stream()
                .filter(answers.aboutDisorders()::isNonInfectious)
                .toList();
        // The weather and the feeding that favour it are evidence too, when the user weighs it against another.
        if (guessed.size() > 1 && injuries.isEmpty() && guessed.contains(best)) {
            answers.aboutDisorders().quote(List.of(best), Relation.CONDITIONS);
        }
        if (!guessed.isEmpty() && !injuries.isEmpty()) {
            if (diagnosis.firmlySick() && message.reading().asksGuess()) {
                answers.aboutDisorders().looks(best, "shows");
            }
            answers.aboutDisorders().quote(injuries, Relation.SYMPTOMS);
            plan.add(plan.wording("ask_story", Map.of()), Plan.Layout.PARAGRAPH);
        } else if (message.asks(Intent.CIRCUMSTANCE) && answers.aboutDisorders().isNonInfectious(best)) {
            answers.aboutDisorders().quote(List.of(best), Relation.PATHOGEN, Relation.CONTROL);
        } else if ((message.asks(Intent.CIRCUMSTANCE) && message.reading().asksPhoto())
                || (message.reading().asksGuess()
                        && guessed.size() < message.reading().disorders().size()
                        && answers.stories().namesInjury(best.crop(), guesses))) {
            plan.add(plan.wording("ask_story", Map.of()), Plan.Layout.PARAGRAPH);
        }
        // The graph has no check against a guess that it lacks, but the user can still look for the diagnosis's signs.
        if (message.reading().asksGuess() && guessed.isEmpty() && diagnosis.firmlySick()) {
            answers.aboutDisorders().looks(best, "shows");
        }
        Entity suspect = situation.said().suspect();
        if (suspect != null && answers.aboutDisorders().isNonInfectious(suspect)) {
            plan.say("still_suspect", Map.of("name", suspect.name()));
        }
        if (message.asks(Intent.INSIST) && !(diagnosis.firmlySick() && agrees)) {
            plan.say("laboratory");
        }
    }

    private void firm(Situation situation, Entity best, boolean guessedRight) {
        Message message = situation.message();
        boolean diagnosing = message.asks(Intent.DIAGNOSE, Intent.STATEMENT)
                || !message.reading().asksPhoto();
        if (diagnosing && !message.asks(Intent.PATHOGEN)) {
            answers.aboutDisorders().cause(best);
        }
        if (guessedRight) {
            plan.say("look_for", Map.of("appearance", knowledge.appearance(best.label())));
            answers.aboutDisorders().quote(List.of(best), Relation.VECTOR);
        }
        if (message.asks(Intent.CONFIDENCE)) {
            answers.aboutDisorders().nameLookAlikes(best);
        }
        if ((diagnosing || guessedRight) && !message.asks(Intent.URGENCY, Intent.PRIORITY)) {
            if (answers.urgencies().isUrgent(best)) {
                plan.say("urgent");
            }
            if (situation.newPhotos()
                    && !situation.others().isEmpty()
                    && situation.others().getLast().firmlySick()) {
                answers.urgencies()
                        .besideEarlier(
                                best, Entity.of(situation.others().getLast().best()));
            }
        }
    }
}
