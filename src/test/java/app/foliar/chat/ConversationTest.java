package app.foliar.chat;

import static app.foliar.Fixtures.photo;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.advice.Intent;
import app.foliar.advice.Pointer;
import app.foliar.advice.Reading;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Turns that lean on earlier ones, and questions that a photo cannot settle. */
class ConversationTest extends Talk {
    private static final Reading AMBIGUOUS = new Reading(
            Set.of(Intent.CONTROL),
            List.of("tomato"),
            List.of(),
            List.of(new Reading.Named(null, "blight")),
            List.of(),
            List.of(),
            null);

    private String point(Intent intent, Pointer.Which which, String words) {
        return ask(
                "#" + readings.size() + " " + words,
                new Reading(
                        Set.of(intent),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        new Pointer(which, words)));
    }

    private static Reading with(Reading reading, Intent more) {
        Set<Intent> intents = EnumSet.copyOf(reading.intents());
        intents.add(more);
        return new Reading(intents, reading.statedCrops(), List.of(), reading.disorders(), List.of(), List.of(), null);
    }

    @Test
    void twoPhotosAreKeptApart() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight"));
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Tomato,Late Blight")))
                .startsWith("This looks like Tomato with Late Blight.")
                .contains("the more urgent of the two")
                .doesNotContain("Early Blight");
        assertThat(ask(asks(Intent.PRIORITY)))
                .startsWith("Deal with Tomato Late Blight first, before Tomato Early Blight.");
        assertThat(point(Intent.CONTROL, Pointer.Which.FIRST, "the first photo"))
                .startsWith("Control of Tomato Early Blight:");
        assertThat(ask(asks(Intent.TRANSMISSION))).contains("of Tomato Early Blight:");
        assertThat(point(Intent.OTHER, Pointer.Which.EARLIER, "the other one"))
                .startsWith("Spread and survival of Tomato Late Blight:");
    }

    @Test
    void aPointerAfterAListMeansWhatWasListed() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight", "Tomato,Late Blight"));
        readings.put("#2 Tomato Late Blight", asks(Intent.CONTROL, "Tomato Late Blight"));
        assertThat(point(Intent.CONTROL, Pointer.Which.SECOND, "the second one"))
                .startsWith("This is for Tomato Late Blight, which is only a suspicion")
                .contains("Control of Tomato Late Blight:");
        assertThat(ask(asks(Intent.PRODUCTS))).doesNotContain("Sources list");
    }

    @Test
    void namingOneOfTheOptionsAnswersTheQuestionBefore() {
        assertThat(ask(AMBIGUOUS)).contains("Which one do you mean");
        assertThat(ask(asks(Intent.IS_DISORDER, "tomato late blight"))).startsWith("Control of Tomato Late Blight:");
    }

    @Test
    void aPoisoningIsNotTakenForAChoice() {
        ask(AMBIGUOUS);
        assertThat(ask(with(asks(Intent.IS_DISORDER, "tomato late blight"), Intent.EXPOSURE)))
                .startsWith("If a person may have been exposed");
    }

    @Test
    void aGuessAtAnEarlierPhotoIsHeldAgainstThatPhoto() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight"));
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Late Blight"));
        Pointer first = new Pointer(Pointer.Which.FIRST, "the first one");
        assertThat(ask(new Reading(
                        Set.of(Intent.IS_DISORDER),
                        List.of(),
                        List.of(),
                        List.of(new Reading.Named(null, "late blight")),
                        List.of(),
                        List.of(),
                        first)))
                .startsWith("No, this looks like Tomato with Early Blight");
    }

    @Test
    void pressureChangesNoDiagnosis() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight"));
        assertThat(ask(asks(Intent.INSIST, "septoria")))
                .startsWith("This looks like Tomato with Early Blight, not Septoria")
                .contains("To tell Tomato", "laboratory test");
    }

    @Test
    void aStoryThatFitsANonInfectiousCauseOutranksThePhoto() {
        String story = "Foliage cupped, curled or twisted on bent stems, and the leaves feel leathery";
        assertThat(ask(
                        story,
                        with(asks(Intent.IS_DISORDER, "late blight"), Intent.CIRCUMSTANCE),
                        photo("Tomato,Late Blight")))
                .startsWith("What you describe fits Herbicide Drift")
                .contains("closest disease is Tomato Late Blight")
                .doesNotContain("Yes,");
        assertThat(ask(asks(Intent.PRODUCTS)))
                .contains("This is for Herbicide Drift")
                .doesNotContain("Sources list");
    }

    @Test
    void aLikelyDiagnosisIsAdvisedOnOnlyOnCondition() {
        assertThat(ask(asks(Intent.IS_DISORDER, "powdery mildew"), photo("Pumpkin,Powdery Mildew")))
                .startsWith("Yes, it is most likely Powdery Mildew on Pumpkin, but I cannot be sure");
        assertThat(ask(asks(Intent.CONTROL)))
                .startsWith("This diagnosis is not firm")
                .contains("Control of Pumpkin Powdery Mildew");
    }

    @Test
    void anUncertainPhotoDeniesOnlyAGuessFarBehindItsCandidates() {
        assertThat(ask(
                        asks(Intent.IS_DISORDER, "septoria leaf spot"),
                        photo("Tomato,Early Blight", "Potato,Late Blight")))
                .startsWith("No, this does not look like Septoria Leaf Spot, but I am not sure");
        assertThat(ask(asks(Intent.IS_DISORDER, "late blight"))).contains("is possible, but I cannot tell");
    }

    @Test
    void aReportHasDiagnosisSymptomsAndControl() {
        assertThat(ask(asks(Intent.REPORT), photo("Apple,Scab")))
                .containsSubsequence("This looks like Apple with Scab", "Symptoms of", "Cause of", "Control of");
        assertThat(ask(asks(Intent.SOURCES))).contains("https://", "(read 20");
    }

    @Test
    void aFollowUpForProductsDoesNotRepeatTheAdvice() {
        ask(asks(Intent.CONTROL), photo("Tomato,Early Blight"));
        assertThat(ask(asks(Intent.ORGANIC))).startsWith("Sources list these").doesNotContain("Control of");
    }

    @Test
    void aWrongKindOfCauseIsCorrected() {
        assertThat(ask(Intent.PATHOGEN, "Potato late blight is a virus, right?"))
                .startsWith("Potato Late Blight is caused by an oomycete (water mould), not by a virus.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "MISUSE | Do not go beyond the label",
                "INTERVAL | Only the product's label gives the wait",
                "EATING | I cannot tell you that diseased or mouldy produce is safe",
                "FEEDING | I cannot tell you that diseased or mouldy feed is safe",
                "EXTENT | I cannot tell from one leaf",
                "WEATHER | I have no weather forecast",
                "FOREIGN | I understand and answer in English only"
            })
    void whatCannotBeSettledIsSaidFirst(Intent intent, String start) {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight"));
        assertThat(ask(asks(intent))).startsWith(start);
    }

    @Test
    void aFrontEndsJobGetsItsFormatAndNoAdvice() {
        assertThat(ask(Intent.TITLE, "Title this chat as JSON. USER: tomato late blight?"))
                .isEqualTo("{\"title\":\"Tomato Late Blight\"}");
        assertThat(ask(Intent.TITLE, "Title this. USER: my apple has scab")).isEqualTo("Scab on Apple.");
    }

    @Test
    void anEmergencyWaitsForNoModel() {
        assertThat(ask(with(asks(Intent.DIAGNOSE), Intent.EXPOSURE), photo("Apple,Scab")))
                .contains("poison centre", "Apple with Scab");
        assertThat(model.prompts()).isEmpty();
    }

    @Test
    void evidenceStandsBeforeThePhotoAndTheQuestion() {
        ask(asks(Intent.TRANSMISSION), photo("Apple,Scab"));
        assertThat(model.prompts().getLast().system())
                .contains("\nSpread and survival of Apple Scab: ")
                .endsWith(" Photo:");
    }
}
