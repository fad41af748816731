package app.foliar.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The methods of each route, from the OpenAPI document. Quarkus gives none with a 405, and a whole class's for OPTIONS. */
@ApplicationScoped
public class Routes {
    private static final JsonNode PATHS = read().path("paths");

    void register(@Observes Filters filters) {
        filters.register(
                context -> {
                    String methods = context.request().method().equals(HttpMethod.OPTIONS)
                            ? allowed(context.normalizedPath())
                            : "";
                    if (methods.isEmpty()) {
                        context.next();
                    } else {
                        context.request().resume();
                        context.response()
                                .setStatusCode(204)
                                .putHeader("Allow", methods)
                                .end();
                    }
                },
                1);
    }

    static String allowed(String path) {
        return PATHS.propertyStream()
                .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .flatMap(route -> route.getValue().propertyStream().map(Map.Entry::getKey))
                .filter(method -> !method.equals("parameters"))
                .map(method -> method.toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
    }

    private static JsonNode read() {
        try (InputStream document = Routes.class.getResourceAsStream("/META-INF/openapi.yaml")) {
            return new YAMLMapper().readTree(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
