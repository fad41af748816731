package app.foliar.api;

import app.foliar.api.gate.Access;
import app.foliar.cases.Users;
import app.foliar.chat.Engine;
import app.foliar.common.Database;
import app.foliar.common.FoliarException;
import app.foliar.common.Settings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Starts Quarkus around an engine. The port opens only once every model has answered. */
@ApplicationScoped
public class Server {
    /** Loaded before Quarkus boots, so that a setup error is one line and not a stack trace. */
    private static final AtomicReference<@Nullable Engine> LOADED = new AtomicReference<>();

    /** Serves until the process is told to stop. */
    public static void run(String host, int port) {
        Settings settings = Settings.fromEnvironment();
        checkStorage(settings, host);
        System.setProperty("quarkus.http.host", host);
        System.setProperty(
                "quarkus.http.body.uploads-directory", uploads(settings, port).toString());
        Settings.Tls tls = settings.serving().tls();
        if (tls == null) {
            System.setProperty("quarkus.http.port", String.valueOf(port));
        } else {
            Stream.of(tls.certificate(), tls.key())
                    .filter(file -> !Files.isReadable(file))
                    .findFirst()
                    .ifPresent(file -> {
                        throw FoliarException.setup("TLS needs " + file + ", which cannot be read.");
                    });
            System.setProperty("quarkus.http.ssl-port", String.valueOf(port));
            System.setProperty("quarkus.http.insecure-requests", "disabled");
            System.setProperty(
                    "quarkus.http.ssl.certificate.files", tls.certificate().toString());
            System.setProperty(
                    "quarkus.http.ssl.certificate.key-files", tls.key().toString());
        }
        LOADED.set(load());
        Quarkus.run();
    }

    /** Before a first start's downloads, so that a mistake shows at once. */
    private static void checkStorage(Settings settings, String host) {
        try (Database database = Database.of(settings)) {
            if (!new Users(database).any() && !Access.isLocal(settings, host)) {
                System.err.println(
                        "This server needs sign-in, and has no user yet. Add one with `foliar user add NAME`.");
            }
        }
    }

    /** Uploads wait here with their metadata, so it is private, and what a killed server left is removed. */
    private static Path uploads(Settings settings, int port) {
        Path folder = settings.home().resolve("uploads-" + port).toAbsolutePath();
        try {
            PathUtils.cleanDirectory(Files.createDirectories(folder));
            return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } catch (IOException e) {
            throw FoliarException.setup("Cannot prepare " + folder, e);
        }
    }

    private static Engine load() {
        Engine engine = Engine.fromEnvironment();
        engine.warmUp();
        return engine;
    }

    @Produces
    @Singleton
    @Startup
    Engine engine(MeterRegistry metrics) {
        Map.of("foliar.memory.resident", "VmRSS:", "foliar.memory.resident.peak", "VmHWM:")
                .forEach((name, field) -> Gauge.builder(name, () -> residentBytes(field))
                        .baseUnit("bytes")
                        .register(metrics));
        return Objects.requireNonNullElseGet(LOADED.get(), Server::load);
    }

    void close(@Disposes Engine engine) {
        engine.close();
    }

    /** The models live outside the Java heap, so the JVM's own gauges miss them. Linux only. */
    private static double residentBytes(String field) {
        try (Stream<String> lines = Files.lines(Path.of("/proc/self/status"))) {
            return lines.filter(line -> line.startsWith(field))
                    .mapToDouble(line -> 1024 * Double.parseDouble(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException e) {
            return Double.NaN;
        }
    }
}
