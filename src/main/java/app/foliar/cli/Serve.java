package app.foliar.cli;

import app.foliar.api.Server;
import app.foliar.common.FoliarException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serve the web app, the WebSocket chat and the APIs.")
final class Serve implements Runnable {
    @Option(
            names = "--host",
            defaultValue = "127.0.0.1",
            description = "The address (${DEFAULT-VALUE}). Any but loopback needs accounts.")
    String host;

    @Option(names = "--port", defaultValue = "8080", description = "The port (${DEFAULT-VALUE}).")
    int port;

    @Override
    public void run() {
        // Tried now, because a first start would otherwise find the port taken only after its downloads.
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(host, port));
        } catch (IOException | IllegalArgumentException e) {
            throw FoliarException.setup(
                    "Cannot listen on " + host + ":" + port + " (" + e.getMessage() + "). Try another --port.");
        }
        Server.run(host, port);
    }
}
