package app.foliar.api.gate;

import static java.util.Objects.requireNonNull;

import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Lets a few requests work at once, and a bounded number wait. Users take turns, each in their own order. When it is
 * full, a newcomer takes the last place of a user who has more than their share, or else is refused. Thread-safe.
 */
public final class FairQueue {
    private enum State {
        WAITING,
        ADMITTED,
        PUSHED_OUT
    }

    private static final class Ticket {
        private State state = State.WAITING;
    }

    private static final int POLL_MILLIS = 100;

    private final int slots;
    private final int places;
    /** In the order of their turns. No line is empty. */
    private final SequencedMap<String, Deque<Ticket>> lines = new LinkedHashMap<>();

    private int working;
    private boolean stopping;
    private double usualMillis = 1000;

    public FairQueue(int slots, int places) {
        this.slots = slots;
        this.places = places;
    }

    /** Nothing if the client was {@code gone} before its turn came. */
    public <T> Optional<T> run(String user, BooleanSupplier gone, Supplier<T> work) {
        if (!enter(user, gone)) {
            return Optional.empty();
        }
        long start = System.nanoTime();
        try {
            return Optional.of(work.get());
        } finally {
            leave((System.nanoTime() - start) / 1e6);
        }
    }

    private synchronized boolean enter(String user, BooleanSupplier gone) {
        if (stopping) {
            throw FoliarException.later(Code.UNAVAILABLE, "This server is stopping. Try again.", Duration.ZERO);
        }
        if (waiting() >= places) {
            pushOut(lines.getOrDefault(user, new ArrayDeque<>()).size());
        }
        Ticket ticket = new Ticket();
        Deque<Ticket> line = lines.computeIfAbsent(user, _ -> new ArrayDeque<>());
        line.add(ticket);
        admit();
        try {
            while (ticket.state == State.WAITING && !gone.getAsBoolean()) {
                wait(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (ticket.state == State.PUSHED_OUT) {
            throw full();
        }
        if (line.remove(ticket) && line.isEmpty()) {
            lines.remove(user);
        }
        return ticket.state == State.ADMITTED;
    }

    private void pushOut(int own) {
        lines.values().stream()
                        .max(Comparator.comparingInt(Deque::size))
                        .filter(longest -> longest.size() > own + 1)
                        .orElseThrow(this::full)
                        .removeLast()
                        .state =
                State.PUSHED_OUT;
    }

    private void admit() {
        while (working < slots && !lines.isEmpty()) {
            Map.Entry<String, Deque<Ticket>> next = requireNonNull(lines.pollFirstEntry());
            next.getValue().removeFirst().state = State.ADMITTED;
            working++;
            if (!next.getValue().isEmpty()) {
                lines.putLast(next.getKey(), next.getValue());
            }
        }
        notifyAll();
    }

    private synchronized void leave(double millis) {
        working--;
        usualMillis += (millis - usualMillis) / 10;
        admit();
    }

    private FoliarException full() {
        return FoliarException.later(
                Code.BUSY, "Foliar is busy, and its queue is full. Try again shortly.", Duration.ofMillis((long)
                        (usualMillis * places / slots / 4)));
    }

    public synchronized int waiting() {
        return lines.values().stream().mapToInt(Deque::size).sum();
    }

    public synchronized int working() {
        return working;
    }

    public synchronized boolean stopping() {
        return stopping;
    }

    /** Refuses newcomers, and returns once the rest are done or the time is up. */
    public synchronized void drain(Duration patience) throws InterruptedException {
        stopping = true;
        long deadline = System.nanoTime() + patience.toNanos();
        while (working > 0 && System.nanoTime() - deadline < 0) {
            wait(POLL_MILLIS);
        }
    }
}
