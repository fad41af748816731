package app.foliar.chat;

import static app.foliar.Fixtures.photo;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.advice.Intent;
import org.junit.jupiter.api.Test;

/** Advice on photos that are not firm, and on damage that may be no disease. */
class DoubtTest extends Talk {
    @Test
    void aCloseCallGetsOnlyTheProductsThatSuitBothCandidates() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight", "Tomato,Late Blight"));
        assertThat(ask(asks(Intent.ORGANIC)))
                .startsWith("This diagnosis is not firm")
                .contains("against both Tomato", "- Copper", "certifier")
                .doesNotContain("I name no product");
    }

    @Test
    void threeCloseCandidatesGetNoProduct() {
        ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight", "Tomato,Late Blight", "Tomato,Septoria Leaf Spot"));
        assertThat(ask(asks(Intent.PRODUCTS)))
                .startsWith("This diagnosis is not firm")
                .contains("Control of Tomato Early Blight", "Control of Tomato Late Blight", "I name no product")
                .doesNotContain("Sources list");
        assertThat(ask(asks(Intent.ORGANIC))).contains("certifier").doesNotContain("Sources list");
    }

    @Test
    void aDoubtfulCropGetsNoControl() {
        ask(asks(Intent.DIAGNOSE), photo("Apple,Scab", "Tomato,Late Blight"));
        assertThat(ask(asks(Intent.CONTROL)))
                .startsWith("I will not advise")
                .contains("Telling me the crop")
                .doesNotContain("Control of");
    }

    @Test
    void aFollowUpKeepsTheDoubtButNotTheRanking() {
        assertThat(ask(asks(Intent.DIAGNOSE), photo("Tomato,Early Blight", "Tomato,Late Blight")))
                .contains("closest matches");
        assertThat(ask(asks(Intent.IS_DISORDER, "late blight")))
                .contains("cannot tell for sure", "Do not spray", "To tell")
                .doesNotContain("closest matches");
    }

    @Test
    void anUnknownPhotoGetsHarmlessStepsAndNoDisease() {
        ask(asks(Intent.DIAGNOSE), photo(0.2, 0.9, "Apple,Scab"));
        assertThat(ask(asks(Intent.CONTROL)))
                .startsWith("I cannot identify the photo")
                .contains("Meanwhile", "plant clinic")
                .doesNotContain("Scab");
    }

    @Test
    void photosOfOneProblemAreNotRanked() {
        ask(asks(Intent.DIAGNOSE), photo("Apple,Scab"));
        ask(asks(Intent.DIAGNOSE), photo("Apple,Scab"));
        assertThat(ask(asks(Intent.PRIORITY))).startsWith("Your photos show the same problem");
    }

    @Test
    void aBlamedSprayIsWeighedAndNotJudgedAsACure() {
        assertThat(ask("scab or did my captan spray burn them", asks(Intent.IS_DISORDER, "scab"), photo("Apple,Scab")))
                .startsWith("This looks like Apple with Scab.")
                .contains("where spray collected", "cannot rule out an injury");
    }

    @Test
    void aProductForAHealthyLeafIsDeclined() {
        assertThat(ask("does it need captan", asks(Intent.WORKS), photo("Apple,Healthy")))
                .contains("no reason to spray");
    }

    @Test
    void aLateSprayIsJudgedForTheCropAndNotUrged() {
        assertThat(ask(asks(Intent.TIMING), photo("Potato,Late Blight"))).doesNotContain("act today");
        forget();
        assertThat(ask(Intent.TIMING, "worth treating the corn")).contains("In maize");
    }

    @Test
    void aFungicideIsNoRemedyForMixedPests() {
        assertThat(ask(Intent.PRODUCTS, "a fungicide for chili pepper mite and thrips leaf curl"))
                .contains("A fungicide is not the remedy");
    }

    @Test
    void anUnknownPhotoOfAStatedCropMakesItsNearestDisorderASuspect() {
        assertThat(ask(asks(Intent.DIAGNOSE, "apple"), photo(0.2, 0.9, "Apple,Scab")))
                .startsWith("I cannot identify this for sure: the closest that I know is Apple Scab")
                .contains("may be something else", "Do not spray");
        assertThat(ask(asks(Intent.PRODUCTS)))
                .contains("only a suspicion", "Control of Apple Scab")
                .doesNotContain("Sources list");
    }

    @Test
    void aListedProductComesWithWhenItHelps() {
        assertThat(ask(Intent.WORKS, "does copper work on peach leaf curl"))
                .contains("Sources list Copper", "Control of Peach Leaf Curl");
    }

    @Test
    void aFailedRotationIsFollowedByWhatHelps() {
        assertThat(ask(Intent.HOSTS, "corn after wheat, for wheat fusarium head blight"))
                .contains("does not break the cycle", "Control of Wheat Fusarium Head Blight");
    }

    @Test
    void aFurtherPlantIsDiagnosedWhateverIsSaidOfItsCrop() {
        ask(asks(Intent.DIAGNOSE), photo("Apple,Scab"));
        assertThat(ask(asks(Intent.IS_CROP, "tomato"), photo("Tomato,Late Blight")))
                .contains("Late Blight");
    }

    @Test
    void aGuessKnownOnlyFromAnotherHostIsStillDescribed() {
        assertThat(ask(asks(Intent.IS_DISORDER, "septoria leaf spot"), photo("Potato,Early Blight")))
                .contains("not taught to recognise", "Septoria Leaf Spot would show as");
    }
}
