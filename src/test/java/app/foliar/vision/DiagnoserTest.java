package app.foliar.vision;

import static app.foliar.Fixtures.photo;
import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.knowledge.Label;
import app.foliar.photo.Flaw;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnoserTest {
    private static final Sighting DARK = new Sighting.Flawed(Flaw.TOO_DARK);

    private static Diagnosis of(Sighting... photos) {
        return Fixtures.DIAGNOSER.diagnose(List.of(photos), List.of());
    }

    private static Diagnosis stated(String crop, Sighting photo) {
        return Fixtures.DIAGNOSER.diagnose(List.of(photo), List.of(crop));
    }

    private static List<String> notes(Diagnosis diagnosis) {
        return diagnosis.notes().stream().map(Diagnosis.Note::code).toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.9 | 0.9 | Tomato,Late Blight | DIAGNOSED | 5",
                "0.4 | 0.9 | Tomato,Late Blight | UNCERTAIN | 5",
                "0.2 | 0.9 | Tomato,Late Blight | UNKNOWN | 5",
                "0.0 | 0.9 | Tomato,Late Blight | NOT_A_PLANT | 0",
                "0.9 | 0.2 | Tomato,Late Blight | UNCERTAIN | 5",
                "0.9 | 0.2 | Tomato,Healthy | DIAGNOSED | 5",
                "0.9 | 0.6 | Tomato,Healthy | UNCERTAIN | 5",
                "0.9 | 0.9 | Tomato,Healthy | UNKNOWN | 5",
                "0.9 | 0.0 | Soybean,Healthy | DIAGNOSED | 5",
                "0.9 | 0.2 | Soybean,Healthy | UNCERTAIN | 5",
                "0.9 | 0.9 | Soybean,Healthy | UNKNOWN | 5",
                "0.9 | 0.9 | Pumpkin,Powdery Mildew | UNCERTAIN | 5"
            })
    void familiarityAndDamageMustAgreeWithTheLabel(
            double familiarity, double damage, String label, Status status, int candidates) {
        Diagnosis diagnosis = of(photo(familiarity, damage, label));
        assertThat(diagnosis.status()).isEqualTo(status);
        assertThat(diagnosis.candidates()).hasSize(candidates);
    }

    @Test
    void twoLabelsForOneDiseaseCountTogether() {
        assertThat(of(photo("Apple,Black Rot", "Apple,Frog Eye Leaf Spot")).status())
                .isEqualTo(Status.DIAGNOSED);
        assertThat(of(photo("Apple,Black Rot", "Apple,Scab")).status()).isEqualTo(Status.UNCERTAIN);
    }

    @Test
    void aStatedCropNarrowsTheCandidates() {
        Sighting either = photo("Tomato,Late Blight", "Potato,Late Blight");
        assertThat(of(either).crop()).isNull();
        Diagnosis diagnosis = stated("Potato", either);
        assertThat(diagnosis.status()).isEqualTo(Status.DIAGNOSED);
        assertThat(diagnosis.candidates()).extracting(Candidate::crop).containsOnly("Potato");
    }

    @Test
    void namingACropWithOneLabelDoesNotMakeItCertain() {
        Diagnosis diagnosis = stated("Soybean", photo("Tomato,Healthy", "Potato,Healthy"));
        assertThat(diagnosis.status()).isEqualTo(Status.UNCERTAIN);
        assertThat(diagnosis.confidence()).isLessThan(0.1);
    }

    @Test
    void aPhotoThatContradictsTheCropSaysSo() {
        Diagnosis diagnosis = stated("Potato", photo("Apple,Scab"));
        assertThat(diagnosis.status()).isEqualTo(Status.UNCERTAIN);
        assertThat(diagnosis.best().crop()).isEqualTo("Apple");
        assertThat(notes(diagnosis)).containsExactly("crop_conflict");
    }

    @Test
    void anUntaughtCropIsNeverDiagnosed() {
        assertThat(notes(stated("Pear", photo("Apple,Scab")))).containsExactly("crop_conflict", "untaught_crop");
        assertThat(stated("Pear", photo("Apple,Scab", "Potato,Late Blight")).status())
                .isEqualTo(Status.UNKNOWN);
    }

    @Test
    void photosCombine() {
        Diagnosis diagnosis = of(
                photo("Tomato,Early Blight", "Tomato,Late Blight"), photo("Potato,Late Blight", "Tomato,Late Blight"));
        assertThat(diagnosis.status()).isEqualTo(Status.DIAGNOSED);
        assertThat(diagnosis.best().spoken()).isEqualTo("Tomato Late Blight");
    }

    @Test
    void cleanLeavesDoNotOutvoteASickOne() {
        assertThat(of(photo("Apple,Healthy"), photo("Apple,Healthy"), photo("Apple,Scab"))
                        .best()
                        .condition())
                .isEqualTo("Scab");
        assertThat(of(photo("Apple,Healthy"), photo(0.2, 0.9, "Apple,Scab")).status())
                .isEqualTo(Status.UNKNOWN);
    }

    @Test
    void photosThatDisagreeAreUncertain() {
        Diagnosis diagnosis = of(photo("Apple,Scab"), photo("Apple,Scab"), photo("Tomato,Late Blight"));
        assertThat(diagnosis.status()).isEqualTo(Status.UNCERTAIN);
        assertThat(notes(diagnosis)).containsExactly("photos_disagree");
    }

    @Test
    void anUnusablePhotoIsLeftOutAndSaidSo() {
        assertThat(of(DARK).status()).isEqualTo(Status.UNUSABLE);
        assertThat(of(DARK, photo("Apple,Scab")).status()).isEqualTo(Status.DIAGNOSED);
        assertThat(notes(of(DARK, photo("Apple,Scab")))).containsExactly("photos_skipped");
    }

    @Test
    void aLessFamiliarPhotoContradictsOnlyACropThatItAllButExcludes() {
        Sighting.Seen apple = photo(0.4, 0.98, "Apple,Scab");
        assertThat(notes(stated("Potato", apple))).containsExactly("crop_conflict");
        apple.logits()[Fixtures.LABELS.indexOf(Label.parse("Potato,Early Blight"))] = 4;
        assertThat(notes(stated("Potato", apple))).containsExactly("crop_trusted");
    }
}
