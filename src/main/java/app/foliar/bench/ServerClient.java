package app.foliar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.foliar.common.DataFiles;
import app.foliar.common.FoliarException;
import app.foliar.photo.PhotoDecoder;
import app.foliar.vision.Diagnosis;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Talks to a running Foliar as any client would. */
public final class ServerClient implements AutoCloseable {
    private final HttpClient http;
    private final URI server;
    private final String token;

    /** Signs in with FOLIAR_BENCH_API_KEY, if that is set. */
    public ServerClient(URI server) {
        this(server, requireNonNullElse(System.getenv("FOLIAR_BENCH_API_KEY"), ""), HttpClient.newBuilder());
    }

    public ServerClient(URI server, String token, HttpClient.Builder http) {
        this.server = server;
        this.token = token;
        this.http = http.version(HttpClient.Version.HTTP_1_1).build();
    }

    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(server.resolve(path)).timeout(Duration.ofMinutes(5));
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    public HttpRequest.Builder json(String method, String path, Object body) {
        return request(path)
                .header("Content-Type", "application/json")
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(
                                DataFiles.JSON.valueToTree(body).toString()));
    }

    public HttpRequest.Builder upload(String method, String path, String part, String fileName, byte[] content) {
        String boundary = UUID.randomUUID().toString();
        String head = "--%s\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n"
                .formatted(boundary, part, fileName);
        byte[] tail = ("\r\n--" + boundary + "--\r\n").getBytes(UTF_8);
        return request(path)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .method(method, HttpRequest.BodyPublishers.ofByteArrays(List.of(head.getBytes(UTF_8), content, tail)));
    }

    public <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> reader)
            throws InterruptedException {
        try {
            return http.send(request.build(), reader);
        } catch (IOException e) {
            throw FoliarException.setup("Cannot reach " + server + ". Start ./foliar serve first", e);
        }
    }

    public HttpResponse<String> send(HttpRequest.Builder request) throws InterruptedException {
        return send(request, HttpResponse.BodyHandlers.ofString());
    }

    public Diagnosis diagnose(Path photo) throws IOException, InterruptedException {
        return DataFiles.JSON.readValue(
                body(upload("POST", "/api/diagnoses", "photo", "photo", PhotoDecoder.readFile(photo))),
                Diagnosis.class);
    }

    /** The sum of the series whose name and labels start so. */
    public double metric(String start) throws InterruptedException {
        return body(request("/q/metrics"))
                .lines()
                .filter(line -> line.startsWith(start))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    public SocketClient connect() {
        WebSocket.Builder socket = http.newWebSocketBuilder();
        return new SocketClient(
                token.isEmpty() ? socket : socket.header("Authorization", "Bearer " + token),
                URI.create(server.resolve("/ws/chat").toString().replaceFirst("http", "ws")));
    }

    public String body(HttpRequest.Builder request) throws InterruptedException {
        HttpResponse<String> response = send(request);
        if (response.statusCode() != 200) {
            throw FoliarException.setup("The server answered " + response.statusCode() + ": " + response.body());
        }
        return response.body();
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
