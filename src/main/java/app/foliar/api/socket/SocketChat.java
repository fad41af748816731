package app.foliar.api.socket;

import app.foliar.api.Desk;
import app.foliar.api.Json;
import app.foliar.api.gate.Room;
import app.foliar.cases.Casebook;
import app.foliar.cases.User;
import app.foliar.chat.Engine;
import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The protocol of /ws/chat. Messages are answered in order, each ending with one {@code done} or {@code error}. A
 * {@code cancel} ends the answer in progress and any that are waiting, and has no reply of its own.
 */
final class SocketChat {
    private static final int MOST_WAITING = 4;

    /** An idle connection holds no thread. */
    private final ExecutorService worker = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().factory());

    private final Semaphore places = new Semaphore(MOST_WAITING);
    private final AtomicInteger cancels = new AtomicInteger();
    private final Engine engine;
    private final Desk desk;
    private final Room room;
    private final Supplier<User> caller;
    private final User opener;
    private final Consumer<ObjectNode> send;
    /** Touched by the worker alone. */
    private String ownCase = UUID.randomUUID().toString();

    SocketChat(Engine engine, Desk desk, Room room, Supplier<User> caller, Consumer<ObjectNode> send) {
        this.engine = engine;
        this.desk = desk;
        this.room = room;
        this.caller = caller;
        opener = caller.get();
        this.send = send;
    }

    /** {@code message} is parsed only if there is room for one of its size. */
    void receive(int size, Supplier<JsonNode> message) {
        Room.Share share = room.share(opener);
        ObjectNode ids = Json.object();
        Runnable work = null;
        try {
            share.take(size);
            JsonNode parsed = message.get();
            Stream.of("case", "id")
                    .filter(parsed::hasNonNull)
                    .forEach(name ->
                            ids.put(name, StringUtils.left(parsed.get(name).asText(), 64)));
            work = read(parsed, ids);
        } catch (FoliarException e) {
            work = () -> send.accept(Events.error(e).setAll(ids));
        } finally {
            if (work == null || !enqueue(work, share, ids)) {
                share.close();
            }
        }
    }

    /** Returns the work that must wait its turn, if there is any. */
    private @Nullable Runnable read(JsonNode message, ObjectNode ids) {
        switch (message.path("type").asText()) {
            case "cancel" -> cancels.incrementAndGet();
            case "ping" -> send.accept(Events.of("pong"));
            case "ask" -> {
                Ask ask = Ask.of(message);
                int before = cancels.get();
                return () -> answer(ask, ids, () -> cancels.get() != before || worker.isShutdown());
            }
            default -> throw FoliarException.invalid("type", "must be ask, cancel or ping.");
        }
        return null;
    }

    private void answer(Ask ask, ObjectNode ids, BooleanSupplier cancelled) {
        User user = caller.get();
        String caseId = ask.caseId().isEmpty() ? ownCase : ask.caseId();
        Consultation turn = new Consultation(engine, desk, new Casebook(engine.database(), user), caseId, ask, send);
        boolean repeated = turn.repeat();
        ownCase = caseId;
        if (!repeated
                && (cancelled.getAsBoolean()
                        || desk.serve(user, cancelled, () -> turn.answer(cancelled))
                                .isEmpty())) {
            send.accept(Events.done(true, 0).setAll(ids));
        }
    }

    synchronized void close() {
        worker.shutdown();
    }

    private synchronized boolean enqueue(Runnable work, Room.Share share, ObjectNode ids) {
        if (worker.isShutdown()) {
            return false;
        }
        if (!places.tryAcquire()) {
            send.accept(Events.error(FoliarException.later(
                            Code.BUSY, MOST_WAITING + " questions are waiting already.", Duration.ZERO))
                    .setAll(ids));
            return false;
        }
        worker.execute(() -> {
            try (share) {
                work.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                send.accept(Events.error(e).setAll(ids));
            } finally {
                places.release();
            }
        });
        return true;
    }
}
