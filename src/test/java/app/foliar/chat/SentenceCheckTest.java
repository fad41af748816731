package app.foliar.chat;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.advice.Finding;
import app.foliar.common.DataFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceCheckTest {
    private static final Map<String, String> VALUES = Map.of(
            "crop",
            "Tomato",
            "condition",
            "Early Blight",
            "asked",
            "Late Blight",
            "options",
            "Tomato Early Blight or healthy Potato",
            "appearance",
            "ringed spots with no mould",
            "risk",
            "high",
            "reason",
            "it rained",
            "percent",
            "5%");

    private static boolean passes(String kind, String sentence) {
        return SentenceCheck.passes(
                sentence,
                new Finding(kind, VALUES),
                Fixtures.PROMPTS.finding(kind, VALUES).replies(),
                true);
    }

    @Test
    void everyTaughtReplyPasses() {
        JsonNode findings = DataFiles.read(Path.of("prompts/findings.yaml"), JsonNode.class);
        findings.forEachEntry((kind, _) ->
                assertThat(Fixtures.PROMPTS.finding(kind, VALUES).replies()).allMatch(reply -> passes(kind, reply)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "healthy | This Tomato plant isn't healthy.",
                "sick | Your Tomato is unlikely to have Early Blight.",
                "sick | Your Tomato has Early Blight, so destroy the crop.",
                "unsure_yes | Yes, it is Early Blight on Tomato, but I am not."
            })
    void aLargerModelMayNotTurnAFindingEither(String kind, String sentence) {
        assertThat(SentenceCheck.passes(
                        sentence,
                        new Finding(kind, VALUES),
                        Fixtures.PROMPTS.finding(kind, VALUES).replies(),
                        false))
                .isFalse();
    }

    @Test
    void theModelMayRecombineItsWords() {
        assertThat(passes("disorder_no", "No, this looks like Early Blight on Tomato, not Late Blight."))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "disorder_no | Yes, this looks like Tomato with Early Blight, not Late Blight.",
                "disorder_no | This looks like Tomato with Early Blight, not Late Blight.",
                "disorder_no | No, this looks like Tomato with Late Blight, not Early Blight.",
                "disorder_no | No, this looks like Tomato with Early Blight, Late Blight.",
                "sick | This looks like Potato with Early Blight.",
                "sick | This looks like Tomato with Blight.",
                "sick | This looks like Tomato with Early Blight. Spray chlorothalonil.",
                "sick | This looks like Tomato with 90% Early Blight.",
                "sick | This looks like Tomato with Early Blight",
                "unsure | It may be Tomato Early Blight or healthy Potato.",
                "unsure | I am sure; it may be Tomato Early Blight or healthy Potato.",
                "unsure | I cannot tell for sure; it may be Tomato Early Blight.",
                "healthy | This Tomato plant looks in the photo.",
                "healthy | ''"
            })
    void anUnsupportedSentenceFails(String kind, String sentence) {
        assertThat(passes(kind, sentence)).isFalse();
    }
}
