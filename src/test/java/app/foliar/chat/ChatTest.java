package app.foliar.chat;

import static app.foliar.Fixtures.photo;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.advice.Intent;
import app.foliar.advice.Reading;
import app.foliar.advice.Reading.Named;
import app.foliar.photo.Flaw;
import app.foliar.vision.Sighting;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole turns about photos. */
class ChatTest extends Talk {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Tomato,Early Blight | CROP | | The crop in the photo is Tomato.",
                "Tomato,Early Blight | IS_CROP | tomatoes | Yes, this is Tomato.",
                "Tomato,Early Blight | IS_CROP | potato | No, this is Tomato, not Potato.",
                "Tomato,Early Blight | IS_CROP | potato;tomato | This is Tomato, not Potato.",
                "Tomato,Early Blight | IS_DISORDER | erly blight | Yes, this looks like Tomato with Early Blight.",
                "Tomato,Early Blight | IS_DISORDER | a fungus | Yes,",
                "Tomato,Early Blight | IS_DISORDER | late blight | No, this looks like Tomato with Early Blight, not Late Blight.",
                "Tomato,Early Blight | IS_DISORDER | late blight;early blight | This looks like Tomato with Early Blight, not Late Blight.",
                "Tomato,Early Blight | IS_DISORDER | fire blight | This looks like Tomato with Early Blight. I was not taught",
                "Tomato,Early Blight | IS_HEALTHY | | No, this looks like",
                "Tomato,Early Blight | IS_SICK | | Yes, this looks like",
                "Tomato,Late Blight | RULE_OUT | late blight | This looks like Tomato with Late Blight.",
                "Soybean,Healthy | IS_DISORDER | scab | This Soybean plant looks healthy",
                "Apple,Black Rot | IS_DISORDER | frogeye | Yes,",
                "Apple,Healthy | IS_DISORDER | scab | No, this Apple plant looks healthy, with no sign of Scab.",
                "Apple,Healthy | IS_HEALTHY | | Yes,",
                "Apple,Healthy | IS_SICK | | No,",
                "Apple,Healthy | DESCRIBE | | The photo matches healthy Apple, which has oval",
                "Orange,Citrus Greening | DIAGNOSE | | If this is Orange Citrus Greening, it may have to be reported in",
                "Apple,Scab | EXPOSURE | | If a person may have been exposed"
            })
    void theAnswerLeadsWithTheFinding(String label, Intent intent, @Nullable String names, String start) {
        assertThat(ask(asks(intent, names == null ? new String[0] : names.split(";")), photo(label)))
                .startsWith(start);
    }

    @Test
    void aSentenceThatFailsTheCheckIsReplacedAndCounted() {
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Apple,Scab")))
                .contains("Apple with Scab", "99%")
                .doesNotContain("dichlorvos");
        assertThat(events.getFirst()).isInstanceOf(Event.Diagnosed.class);
        assertThat(events.get(1)).isInstanceOf(Event.Sources.class);
        assertThat(events.getLast()).isEqualTo(new Event.Done(false, 1, 1, 0));
        assertThat(model.prompts().getLast().question()).isEqualTo("#0\n[Apple: Scab]");
    }

    @Test
    void anUncertainAnswerNamesCandidatesAndFavoursNeither() {
        assertThat(ask(asks(Intent.IS_DISORDER, "late blight"), photo("Tomato,Early Blight", "Tomato,Late Blight")))
                .startsWith("Late Blight is possible")
                .contains("Tomato Early Blight (50%)", "Do not spray");
        assertThat(ask(asks(Intent.PRODUCTS)))
                .startsWith("This diagnosis is not firm")
                .doesNotContain("against Tomato");
    }

    @Test
    void anUnknownPhotoNamesOnlyTheUsersGuess() {
        assertThat(ask(asks(Intent.IS_DISORDER, "scab"), photo(0.2, 0.9, "Apple,Scab")))
                .startsWith("I cannot identify")
                .contains("Scab would show as")
                .doesNotContain("looks like");
        assertThat(ask(asks(Intent.CONTROL))).startsWith("This is for Apple Scab, which is only a suspicion");
    }

    @Test
    void followUpsLeanOnTheLatestPhoto() {
        ask(asks(Intent.DIAGNOSE, "tomato"), photo("Tomato,Early Blight"));
        ask(asks(Intent.IS_DISORDER, "septoria"));
        assertThat(ask(asks(Intent.DIFFERENCE, "late blight")))
                .contains("To tell Tomato Late Blight from Early Blight:");
        assertThat(ask(asks(Intent.CONTROL, "virus"))).startsWith("Control of Tomato Early Blight:");
        assertThat(ask(asks(Intent.CONTROL))).startsWith("Control of Tomato Early Blight:");
        assertThat(((Event.Sources) events.get(1)).sources()).isNotEmpty();
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Apple,Scab"))).startsWith("This looks like Apple with Scab.");
        assertThat(ask(asks(Intent.DOSE))).contains("label gives the dose", "Control of Apple Scab:");
    }

    @Test
    void namingTheCropSettlesAnEarlierPhoto() {
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Tomato,Late Blight", "Potato,Late Blight")))
                .contains("Telling me the crop");
        assertThat(ask(asks(Intent.STATEMENT, "potatoes"))).startsWith("This looks like Potato with Late Blight.");
    }

    @Test
    void aCropNamedFirstHoldsForThePhoto() {
        assertThat(ask(asks(Intent.DIAGNOSE, "potato"))).startsWith("I need a photo");
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Tomato,Late Blight", "Potato,Late Blight")))
                .contains("Potato with Late Blight");
    }

    @Test
    void aStatedCropHoldsForARetake() {
        assertThat(ask(asks(Intent.DIAGNOSE, "durian"), new Sighting.Flawed(Flaw.TOO_DARK)))
                .contains("too dark");
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Apple,Scab"))).contains("I do not know \"durian\" as a crop");
    }

    @Test
    void aCorrectedCropStopsTheAdvice() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight"));
        assertThat(ask(new Reading(
                        Set.of(Intent.CONTROL), List.of("eggplant"), List.of(), List.of(), List.of(), List.of(), null)))
                .contains("I will not advise", "You named Eggplant");
    }

    @Test
    void aQuestionAboutAnotherCropLeavesThePhotoAlone() {
        ask(asks(Intent.DIAGNOSE), photo("Apple,Black Rot"));
        ask(new Reading(
                Set.of(Intent.PATHOGEN),
                List.of("grapes"),
                List.of(),
                List.of(new Named(null, "black rot")),
                List.of(),
                List.of(),
                null));
        assertThat(ask(asks(Intent.CONTROL))).startsWith("Control of Grape Black Rot:");
        assertThat(ask(asks(Intent.DIAGNOSE))).startsWith("This looks like Apple with Black Rot.");
    }

    @Test
    void knowledgeIsAskedByNameWithoutAPhoto() {
        assertThat(ask(asks(Intent.CONTROL, "black rot"))).endsWith("Which crop is it?");
        assertThat(ask(asks(Intent.STATEMENT, "grape"))).startsWith("Control of Grape Black Rot:");
        assertThat(ask(asks(Intent.TRANSMISSION))).startsWith("Spread and survival of Grape Black Rot:");
        assertThat(ask(asks(Intent.CONTROL, "clubroot"))).startsWith("I do not know");
    }

    @Test
    void aCancelledTurnSendsNoText() {
        readings.put("hello", asks(Intent.GREETING));
        chat.open(conversation, new Question("hello", List.of())).answer(() -> true, events::add);
        assertThat(events).containsExactly(new Event.Sources(List.of()), new Event.Done(true, 0, 0, 0));
    }
}
