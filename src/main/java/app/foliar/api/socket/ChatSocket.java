package app.foliar.api.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.foliar.api.Desk;
import app.foliar.api.Json;
import app.foliar.api.gate.Access;
import app.foliar.api.gate.Room;
import app.foliar.chat.Engine;
import io.quarkus.websockets.next.CloseReason;
import io.quarkus.websockets.next.OnBinaryMessage;
import io.quarkus.websockets.next.OnClose;
import io.quarkus.websockets.next.OnOpen;
import io.quarkus.websockets.next.OnTextMessage;
import io.quarkus.websockets.next.UserData.TypedKey;
import io.quarkus.websockets.next.WebSocket;
import io.quarkus.websockets.next.WebSocketConnection;

@WebSocket(path = "/ws/chat")
public class ChatSocket {
    private static final TypedKey<SocketChat> CHAT = new TypedKey<>("chat");
    private final Engine engine;
    private final Desk desk;
    private final Room room;
    private final Access access;

    ChatSocket(Engine engine, Desk desk, Room room, Access access) {
        this.engine = engine;
        this.desk = desk;
        this.room = room;
        this.access = access;
    }

    @OnOpen
    void open(WebSocketConnection connection) {
        Outbox send =
                new Outbox((text, left) -> connection.sendText(text).subscribe().with(_ -> left.run(), _ -> {}), () -> {
                    close(connection);
                    connection
                            .close(new CloseReason(1008, "Answers are not being read."))
                            .subscribe()
                            .with(_ -> {}, _ -> {});
                });
        connection
                .userData()
                .put(
                        CHAT,
                        new SocketChat(
                                engine,
                                desk,
                                room,
                                () -> access.identify(connection.handshakeRequest()::header),
                                send));
    }

    @OnTextMessage
    void text(String message, WebSocketConnection connection) {
        connection.userData().get(CHAT).receive(message.length(), () -> Json.parse(message.getBytes(UTF_8)));
    }

    @OnBinaryMessage
    void binary(byte[] message, WebSocketConnection connection) {
        connection.userData().get(CHAT).receive(message.length, () -> Json.parse(message));
    }

    @OnClose
    void close(WebSocketConnection connection) {
        connection.userData().get(CHAT).close();
    }
}
