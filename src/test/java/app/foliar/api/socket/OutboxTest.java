package app.foliar.api.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutboxTest {
    @ParameterizedTest
    @CsvSource({"true,10,0", "false,2,1"})
    void onlyAClientThatStopsReadingIsDropped(boolean reads, int sent, int drops) {
        List<String> log = new ArrayList<>();
        Outbox outbox = new Outbox(
                (_, left) -> {
                    log.add("sent");
                    if (reads) {
                        left.run();
                    }
                },
                () -> log.add("dropped"));
        IntStream.range(0, 10).forEach(_ -> outbox.accept(Events.delta("x".repeat(Outbox.MOST_UNREAD / 2))));
        assertThat(List.of(Collections.frequency(log, "sent"), Collections.frequency(log, "dropped")))
                .containsExactly(sent, drops);
    }
}
