package app.foliar.api.openai;

import app.foliar.api.Json;
import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import app.foliar.language.Sampling;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of a request to /v1/chat/completions, but for its messages. One that would change the answer and
 * cannot be honoured is refused by name. Unknown ones are passed over, since clients add their own.
 *
 * @param schema what the answer must be as JSON, or null for text
 */
record Options(
        boolean stream,
        boolean streamUsage,
        int mostTokens,
        List<String> stops,
        Sampling sampling,
        @Nullable JsonNode schema) {
    static final String MODEL = "foliar";

    private static final int MOST_STOPS = 4;
    private static final Map<String, Predicate<JsonNode>> ONLY = Map.ofEntries(
            Map.entry("n", value -> value.isNumber() && value.asDouble() == 1),
            Map.entry("logprobs", value -> value.isBoolean() && !value.asBoolean()),
            Map.entry("top_logprobs", Options::isZero),
            Map.entry("frequency_penalty", Options::isZero),
            Map.entry("presence_penalty", Options::isZero),
            Map.entry("logit_bias", value -> value.isObject() && value.isEmpty()),
            Map.entry("tool_choice", Options::forcesNoTool),
            Map.entry("function_call", Options::forcesNoTool),
            Map.entry(
                    "modalities",
                    value -> value.isArray()
                            && value.valueStream()
                                    .allMatch(each -> each.asText().equals("text"))),
            Map.entry("verbosity", value -> value.asText().equals("medium")),
            Map.entry("audio", _ -> false),
            Map.entry("web_search_options", _ -> false));

    static Options of(JsonNode body) {
        checkModel(Json.text(body.path("model"), "model"));
        ONLY.forEach(
                (field, honoured) -> given(body, field, honoured, "cannot be honoured with this value. Leave it out."));
        given(body, "stream_options", JsonNode::isObject, "must be an object.");
        return new Options(
                Json.flag(body.path("stream"), "stream"),
                Json.flag(body.at("/stream_options/include_usage"), "stream_options.include_usage"),
                Math.min(limit(body, "max_tokens"), limit(body, "max_completion_tokens")),
                stops(body.path("stop")),
                new Sampling(
                        share(body, "temperature", 2).orElse(0.0),
                        share(body, "top_p", 1).orElse(1.0),
                        given(body, "seed", JsonNode::canConvertToExactIntegral, "must be a whole number.")
                                .map(JsonNode::asLong)
                                .orElseGet(() -> ThreadLocalRandom.current().nextLong())),
                given(body, "response_format", JsonNode::isObject, "must be an object.")
                        .flatMap(Shape::asked)
                        .orElse(null));
    }

    static void checkModel(String model) {
        if (!model.isEmpty() && !model.equals(MODEL)) {
            throw new FoliarException(Code.MODEL_NOT_FOUND, "The only model is '" + MODEL + "'.");
        }
    }

    private static Optional<JsonNode> given(JsonNode body, String field, Predicate<JsonNode> valid, String otherwise) {
        Optional<JsonNode> value = Optional.of(body.path(field)).filter(each -> !Json.absent(each));
        if (value.filter(valid.negate()).isPresent()) {
            throw FoliarException.invalid(field, otherwise);
        }
        return value;
    }

    private static Optional<Double> share(JsonNode body, String field, int most) {
        return given(
                        body,
                        field,
                        value -> value.isNumber() && value.asDouble() >= 0 && value.asDouble() <= most,
                        "must be a number from 0 to " + most + ".")
                .map(JsonNode::asDouble);
    }

    private static int limit(JsonNode body, String field) {
        return given(
                        body,
                        field,
                        value -> value.canConvertToExactIntegral() && value.asDouble() >= 1,
                        "must be a whole number above 0.")
                .map(value -> (int) value.asDouble())
                .orElse(Integer.MAX_VALUE);
    }

    private static List<String> stops(JsonNode stop) {
        if (stop.size() > MOST_STOPS) {
            throw FoliarException.invalid("stop", "takes at most " + MOST_STOPS + " strings.");
        }
        return (stop.isArray() ? stop.valueStream() : Stream.of(stop))
                .map(value -> Json.text(value, "stop"))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static boolean isZero(JsonNode value) {
        return value.isNumber() && value.asDouble() == 0;
    }

    private static boolean forcesNoTool(JsonNode value) {
        return Set.of("auto", "none").contains(value.asText());
    }
}
