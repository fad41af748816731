package app.foliar.api.socket;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Sends events without waiting for the client, so one who stops reading holds no slot. Such a client is dropped. */
final class Outbox implements Consumer<ObjectNode> {
    /** In characters: the answers to dozens of questions. */
    static final int MOST_UNREAD = 1 << 18;

    private final BiConsumer<String, Runnable> sender;
    private final Runnable drop;
    private final AtomicLong unread = new AtomicLong();
    private final AtomicBoolean dropped = new AtomicBoolean();

    /** {@code sender} runs its second argument once the text has left. */
    Outbox(BiConsumer<String, Runnable> sender, Runnable drop) {
        this.sender = sender;
        this.drop = drop;
    }

    @Override
    public void accept(ObjectNode event) {
        String text = event.toString();
        if (!dropped.get() && unread.getAndAdd(text.length()) <= MOST_UNREAD) {
            sender.accept(text, () -> unread.addAndGet(-text.length()));
        } else if (!dropped.getAndSet(true)) {
            drop.run();
        }
    }
}
