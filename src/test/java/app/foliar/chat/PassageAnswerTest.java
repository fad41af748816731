package app.foliar.chat;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.advice.Passage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PassageAnswerTest {
    private static final String FIRST = "The fungus spends the winter in soil and crop remains.";
    private static final String SECOND = "Wind carries the spores up to 20 km, but insects do not spread them.";
    private static final String THIRD = "A spray cannot cure infected leaves.";
    private static final String TEXT = String.join(" ", FIRST, SECOND, THIRD);
    private static final Passage SPREAD = new Passage("Spread of Tomato Early Blight: " + TEXT, TEXT, true, false);

    private static PassageAnswer.Result complete(String question, String reply, Passage... passages) {
        return new PassageAnswer(List.of(passages), Fixtures.NAMES, true)
                .complete(question, reply, "Nothing.", "Not found.", true);
    }

    @Test
    void aNarrowQuestionGetsOneSentence() {
        String reply = "Wind carries the early blight spores up to 20 km.";
        assertThat(complete("Does wind move it?", reply, SPREAD))
                .isEqualTo(new PassageAnswer.Result(List.of(reply), 1, 0));
    }

    @Test
    void aBroadQuestionGetsTheWholePassage() {
        String lead = "The early blight fungus spends the winter in soil and crop remains.";
        assertThat(complete("How does it spread?", lead, SPREAD).paragraphs())
                .containsExactly(String.join(" ", lead, SECOND, THIRD));
        assertThat(complete("How does it spread?", SECOND, SPREAD).paragraphs())
                .containsExactly(String.join(" ", SECOND, FIRST, THIRD));
    }

    @Test
    void adviceIsNeverShortened() {
        Passage advice = new Passage(SPREAD.labelled(), TEXT, true, true);
        assertThat(complete("Does wind move it?", SECOND, advice).paragraphs().getFirst())
                .contains(FIRST, THIRD);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Spray only orchards that had it last year. | Spray orchards that had it last year. | false",
                "It develops from 15 °C and is fastest at 28 °C. | It is fastest at 15 °C. | false",
                "Brown dead areas spread inwards. | Blight is brown dead areas spread inwards. | false",
                "It is rare in fields sown directly. | Sown fields are rare in fields sown directly. | false",
                "Prune in dry weather and burn the cuttings. | Prune and burn the cuttings. | true"
            })
    void aShorteningThatMayChangeTheMeaningGivesWayToItsSource(String source, String reply, boolean advice) {
        assertThat(complete("?", reply, new Passage("Blight: " + source, source, true, advice)))
                .isEqualTo(new PassageAnswer.Result(List.of(source), 1, 1));
    }

    @Test
    void aPassageThatWasAskedForIsSentEvenIfTheModelIgnoresIt() {
        Passage other = new Passage("Range: It occurs worldwide.", "It occurs worldwide.", false, false);
        assertThat(complete("?", "It occurs worldwide.", SPREAD, other).paragraphs())
                .containsExactly("It occurs worldwide.", SPREAD.labelled());
        assertThat(complete("?", "Nothing.", SPREAD, other).paragraphs())
                .containsExactly("Not found.", SPREAD.labelled());
        assertThat(complete("Do insects carry it?", "Nothing.", SPREAD))
                .isEqualTo(new PassageAnswer.Result(List.of(SPREAD.labelled()), 1, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A spray can cure infected leaves.",
                "Insects spread the spores.",
                "Wind does not carry the spores.",
                "Wind carries the spores up to 200 km.",
                "Yes, wind carries the spores.",
                "No, the fungus spends the winter in soil.",
                "The fungus spends the winter in soil and potato remains.",
                "The late blight fungus spends the winter in soil.",
                "A spray of mancozeb cannot cure infected leaves.",
                "A spray of 20 ml cannot cure infected leaves.",
                "Wind carries the spores up to 20 km, see example.org.",
                "The moon is made of cheese.",
                "The fungus spends the winter in"
            })
    void anUnsupportedSentenceGivesWayToThePassageWithEitherModel(String sentence) {
        assertThat(complete("?", sentence, SPREAD))
                .isEqualTo(new PassageAnswer.Result(List.of(SPREAD.labelled()), 1, 1));
        assertThat(new PassageAnswer(List.of(SPREAD), Fixtures.NAMES, false).sent(sentence))
                .isEmpty();
    }

    @Test
    void onlyALargerModelMayUseItsOwnWords() {
        String reworded = "The fungus survives the winter in soil and crop debris.";
        assertThat(new PassageAnswer(List.of(SPREAD), Fixtures.NAMES, false).sent(reworded))
                .hasValue(reworded);
        assertThat(new PassageAnswer(List.of(SPREAD), Fixtures.NAMES, true).sent(reworded))
                .isEmpty();
    }

    @Test
    void aSentenceThatWasCutShortIsNotSaidTwice() {
        String whole =
                "Insects carry it from tree to tree, and in Europe the main one is the meadow spittlebug, which feeds on sap.";
        Passage passage = new Passage("Spread of Olive Quick Decline: " + whole, whole, true, false);
        assertThat(complete("How does it spread?", "Insects carry it from tree to tree.", passage)
                        .paragraphs())
                .containsExactly(whole);
    }
}
