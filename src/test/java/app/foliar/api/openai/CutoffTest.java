package app.foliar.api.openai;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CutoffTest {
    @ParameterizedTest
    @CsvSource({
        "zzz,99,one. two. three.,stop",
        ". tw,99,one,stop",
        "three.!,99,one. two. three.,stop",
        "zzz,7,one. tw,length",
        "one,99,'',stop"
    })
    void whatIsStreamedIsWhatIsKept(String stop, int limit, String expected, String reason) {
        Cutoff cutoff = new Cutoff(List.of(stop), limit, new Fixtures.Parrot(""));
        String streamed = cutoff.add("one.") + cutoff.add(" two.") + cutoff.add(" three.") + cutoff.rest();
        assertThat(streamed).isEqualTo(expected).isEqualTo(cutoff.text());
        assertThat(cutoff.finishReason()).isEqualTo(reason);
    }
}
