package app.foliar.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplingTest {
    @ParameterizedTest
    @CsvSource({"0,1,0", "1,1,0.25", "0.5,1,0.1", "1,0.7,0"})
    void theRunnerUpIsDrawnAsOftenAsItsOddsSay(double temperature, double topP, double share) {
        float[] logits = {0, (float) Math.log(3), -40};
        RandomGenerator random = new SplittableRandom(1);
        List<Integer> drawn = Stream.generate(() -> new Sampling(temperature, topP, 1).choose(logits, random))
                .limit(4000)
                .toList();
        assertThat(drawn).doesNotContain(2);
        assertThat(Collections.frequency(drawn, 0) / 4000.0).isBetween(share - 0.02, share + 0.02);
    }
}
