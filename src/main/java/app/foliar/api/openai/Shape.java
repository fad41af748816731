package app.foliar.api.openai;

import app.foliar.api.Json;
import app.foliar.common.FoliarException;
import app.foliar.common.Prompts;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Fits an answer to a client's JSON schema, by leaving out the fields that it does not name. Nothing is made up to
 * satisfy it, and no reference outside it is followed.
 */
record Shape(JsonNode root) {
    private static final String FIELD = "response_format";
    private static final Set<String> KEYWORDS = Set.of(
            "$schema",
            "$id",
            "$defs",
            "definitions",
            "$ref",
            "title",
            "description",
            "default",
            "examples",
            "type",
            "enum",
            "const",
            "anyOf",
            "properties",
            "required",
            "additionalProperties",
            "items",
            "minimum",
            "maximum",
            "minItems",
            "maxItems");
    private static final int MOST_STEPS = 5000;
    private static final int DEEPEST = 30;

    /** The schema that a response_format asks for; an empty one for any JSON, and none for text. */
    static Optional<JsonNode> asked(JsonNode format) {
        return switch (format.path("type").asText()) {
            case "text" -> Optional.empty();
            case "json_object" -> Optional.of(Json.object());
            case "json_schema" ->
                Optional.of(format.at("/json_schema/schema")).map(schema -> schema.isObject() ? schema : Json.object());
            default -> throw FoliarException.invalid(FIELD, "needs the 'type' text, json_object or json_schema.");
        };
    }

    JsonNode fit(JsonNode answer) {
        return fit(answer, root, "the answer", 0, new AtomicInteger());
    }

    private JsonNode fit(JsonNode value, JsonNode schema, String name, int depth, AtomicInteger steps) {
        require(depth < DEEPEST && steps.incrementAndGet() < MOST_STEPS, "is too deeply nested");
        schema.fieldNames()
                .forEachRemaining(keyword ->
                        require(KEYWORDS.contains(keyword), "uses '" + keyword + "', which is not supported"));
        if (schema.has("$ref")) {
            String target = schema.path("$ref").asText();
            require(
                    target.startsWith("#/") && root.at(target.substring(1)).isObject(),
                    "has a $ref that leads outside it");
            return fit(value, root.at(target.substring(1)), name, depth + 1, steps);
        }
        for (JsonNode choice : schema.path("anyOf")) {
            try {
                return fit(value, choice, name, depth + 1, steps);
            } catch (FoliarException another) {
                require(steps.get() < MOST_STEPS, "is too deeply nested");
            }
        }
        require(
                !schema.has("anyOf") && allows(schema, value),
                "does not allow " + name + " to be "
                        + (value.isContainerNode() ? "as it is" : StringUtils.abbreviate(value.toString(), 40)));
        if (value.isArray()) {
            ArrayNode items = JsonNodeFactory.instance.arrayNode();
            value.valueStream()
                    .limit(Math.max(0, schema.path("maxItems").asInt(value.size())))
                    .forEach(item -> items.add(fit(item, schema.path("items"), name, depth + 1, steps)));
            return items;
        }
        if (!value.isObject()) {
            return value;
        }
        List<String> fields = value.propertyStream().map(Map.Entry::getKey).toList();
        schema.path("required")
                .forEach(field -> require(
                        value.has(field.asText()),
                        "requires '" + field.asText() + "', but " + name + " has only " + Prompts.both(fields)));
        ObjectNode fitted = Json.object();
        fields.stream()
                .filter(field -> schema.path("properties").has(field)
                        || (!schema.has("properties")
                                && schema.path("additionalProperties").asBoolean(true)))
                .forEach(field -> fitted.set(
                        field,
                        fit(
                                value.get(field),
                                schema.path("properties").path(field),
                                "'" + field + "'",
                                depth + 1,
                                steps)));
        return fitted;
    }

    private static boolean allows(JsonNode schema, JsonNode value) {
        JsonNode type = schema.path("type");
        String own = value.getNodeType().name().toLowerCase(Locale.ROOT);
        return (type.isMissingNode()
                        || (type.isArray() ? type.valueStream() : Stream.of(type))
                                .anyMatch(each -> each.asText().equals(own)))
                && (!schema.has("enum") || schema.path("enum").valueStream().anyMatch(value::equals))
                && (!schema.has("const") || schema.path("const").equals(value))
                && (!value.isArray() || value.size() >= schema.path("minItems").asInt())
                && (!value.isNumber()
                        || (value.asDouble() >= schema.path("minimum").asDouble(value.asDouble())
                                && value.asDouble() <= schema.path("maximum").asDouble(value.asDouble())));
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw FoliarException.invalid(FIELD, "cannot be honoured: its schema " + problem + ".");
        }
    }
}
