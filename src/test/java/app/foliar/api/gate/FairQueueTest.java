package app.foliar.api.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.service.Programs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private final FairQueue queue = new FairQueue(1, 4);
    private final List<String> served = new CopyOnWriteArrayList<>();
    private final CompletableFuture<String> release = new CompletableFuture<>();

    private CompletableFuture<Optional<Boolean>> join(String user, BooleanSupplier gone) {
        return CompletableFuture.supplyAsync(
                () -> queue.run(user, gone, () -> served.add(user + release.join())), Thread.ofVirtual()::start);
    }

    private List<CompletableFuture<Optional<Boolean>>> fill(String user, int count) throws Exception {
        List<CompletableFuture<Optional<Boolean>>> requests = new ArrayList<>();
        while (requests.size() < count) {
            int before = queue.waiting() + queue.working();
            requests.add(join(user, () -> false));
            Programs.await(() -> queue.waiting() + queue.working() > before);
        }
        return requests;
    }

    @Test
    void aUserWhoFillsItNeitherShutsOutNorDelaysAnother() throws Exception {
        List<CompletableFuture<Optional<Boolean>>> flood = fill("a", 5);
        assertThatThrownBy(join("a", () -> false)::join).hasMessageContaining("queue is full");
        CompletableFuture<Optional<Boolean>> other = join("b", () -> false);
        assertThatThrownBy(flood.getLast()::join).hasMessageContaining("queue is full");
        release.complete("");
        assertThat(other.join()).isPresent();
        queue.drain(Duration.ofMinutes(1));
        assertThat(served).containsExactly("a", "a", "b", "a", "a");
        assertThatThrownBy(join("a", () -> false)::join).hasMessageContaining("stopping");
    }

    @Test
    void leavingOrFailingFreesThePlace() throws Exception {
        List<CompletableFuture<Optional<Boolean>>> working = fill("a", 1);
        assertThat(join("b", () -> true).join()).isEmpty();
        release.completeExceptionally(new IllegalStateException("failed"));
        assertThatThrownBy(working.getFirst()::join).hasMessageContaining("failed");
        assertThat(queue.waiting() + queue.working()).isZero();
    }
}
