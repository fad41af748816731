package app.foliar.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The methods of each route, from the OpenAPI document. Quarkus sends a 405 without the Allow header that it needs. */
final class Routes {
    private static final JsonNode PATHS = read().path("paths");

    private Routes() {}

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
