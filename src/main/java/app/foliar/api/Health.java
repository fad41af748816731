package app.foliar.api;

import app.foliar.cases.Users;
import app.foliar.chat.Engine;
import app.foliar.common.FoliarException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/** Readiness. Anyone may ask, so the reason for a "down" goes to the log alone. */
@ApplicationScoped
public class Health {
    private static final Logger LOG = Logger.getLogger(Health.class);

    @Produces
    @Readiness
    @Singleton
    HealthCheck models(Desk desk) {
        return () ->
                HealthCheckResponse.named("models").status(!desk.stopping()).build();
    }

    @Produces
    @Readiness
    @Singleton
    HealthCheck knowledge(Engine engine) {
        return () -> response("knowledge", engine.voice().reference().library().trouble());
    }

    @Produces
    @Readiness
    @Singleton
    HealthCheck database(Engine engine) {
        return () -> {
            try {
                new Users(engine.database()).any();
                return HealthCheckResponse.up("database");
            } catch (FoliarException e) {
                return response("database", Optional.of(e.getMessage()));
            }
        };
    }

    private static HealthCheckResponse response(String name, Optional<String> trouble) {
        trouble.ifPresent(LOG::warn);
        return HealthCheckResponse.named(name).status(trouble.isEmpty()).build();
    }
}
