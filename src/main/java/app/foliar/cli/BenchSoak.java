package app.foliar.cli;

import app.foliar.bench.ServerClient;
import app.foliar.bench.Soak;
import app.foliar.bench.answers.LabelledPhoto;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "soak",
        description = "Load a running server with mixed clients. It stores cases, so give it a home of its own.")
final class BenchSoak implements Callable<Integer> {
    private static final int PHOTOS = 60;

    @Parameters(paramLabel = "IMAGES", description = "The folder of <Crop>,<Condition>/ folders.")
    Path images;

    @Option(names = "--url", defaultValue = "http://127.0.0.1:8080", description = "The server (${DEFAULT-VALUE}).")
    URI url;

    @Option(names = "--clients", defaultValue = "32", description = "How many at once (${DEFAULT-VALUE}).")
    int clients;

    @Option(names = "--minutes", defaultValue = "20", description = "For how long (${DEFAULT-VALUE}).")
    int minutes;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Path> files = new ArrayList<>(
                LabelledPhoto.in(images).stream().map(LabelledPhoto::file).toList());
        Collections.shuffle(files, new Random(0));
        try (ServerClient server = new ServerClient(url)) {
            List<String> rows = new Soak(server, files.stream().limit(PHOTOS).toList())
                    .run(clients, Duration.ofMinutes(minutes), System.err);
            System.out.println("| Figure | Measured |\n|---|---|");
            rows.forEach(System.out::println);
        }
        return 0;
    }
}
