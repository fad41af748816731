package app.foliar.bench;

import static java.util.Objects.requireNonNullElse;

import app.foliar.common.DataFiles;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One connection to /ws/chat. When it ends, the last event is an error whose code is "closed". */
public final class SocketClient implements AutoCloseable {
    private static final String CLOSED = "{\"type\": \"error\", \"code\": \"closed\"}";

    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    private final WebSocket socket;

    public SocketClient(WebSocket.Builder builder, URI address) {
        WebSocket.Listener listener = new WebSocket.Listener() {
            private final StringBuilder message = new StringBuilder();

            @Override
            public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                message.append(part);
                if (last) {
                    events.add(message.toString());
                    message.setLength(0);
                }
                from.request(1);
                return null;
            }

            @Override
            public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
                events.add(CLOSED);
                return null;
            }

            @Override
            public void onError(WebSocket from, Throwable error) {
                events.add(CLOSED);
            }
        };
        socket = builder.buildAsync(address, listener).join();
    }

    public static ObjectNode ask(String text, byte[]... photos) {
        ObjectNode ask = DataFiles.JSON.createObjectNode().put("type", "ask").put("text", text);
        ArrayNode list = ask.putArray("photos");
        Stream.of(photos).map(SocketClient::dataUrl).forEach(list::add);
        return ask;
    }

    public static String dataUrl(byte[] photo) {
        return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(photo);
    }

    public SocketClient send(Object message) {
        socket.sendText(message.toString(), true).join();
        return this;
    }

    public JsonNode next() throws InterruptedException, IOException {
        return DataFiles.JSON.readTree(requireNonNullElse(events.poll(5, TimeUnit.MINUTES), CLOSED));
    }

    /** The events up to the next done or error. */
    public List<JsonNode> turn() throws InterruptedException, IOException {
        List<JsonNode> turn = new ArrayList<>();
        do {
            turn.add(next());
        } while (!Set.of("done", "error").contains(turn.getLast().path("type").asText()));
        return turn;
    }

    /** Drops the connection without a word, as a lost signal does. */
    @Override
    public void close() {
        socket.abort();
    }
}
