package app.foliar.api.openai;

import static org.assertj.core.api.Assertions.assertThat;

import app.foliar.Fixtures;
import app.foliar.api.Failures;
import app.foliar.api.Json;
import app.foliar.common.FoliarException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class ProtocolProperties {
    private static final List<String> WORDS = List.of(
            ("role user assistant system content type text image_url url data:,AAAA stop stream seed temperature"
                            + " max_tokens response_format json_schema schema properties required items anyOf $ref #/properties #/ object array status")
                    .split(" "));

    @Provide
    Arbitrary<JsonNode> json() {
        Arbitrary<Object> leaf = Arbitraries.oneOf(
                Arbitraries.of(WORDS),
                Arbitraries.strings().ofMaxLength(5),
                Arbitraries.bigIntegers(),
                Arbitraries.doubles(),
                Arbitraries.of(true, false));
        return Arbitraries.recursive(
                        () -> leaf,
                        inner -> Arbitraries.oneOf(
                                leaf,
                                inner.list().ofMaxSize(3),
                                Arbitraries.maps(Arbitraries.of(WORDS), inner).ofMaxSize(4)),
                        1,
                        4)
                .withoutEdgeCases()
                .map(Json::tree);
    }

    private static void readOrRefused(Runnable reader) {
        try {
            reader.run();
        } catch (FoliarException e) {
            assertThat(Failures.envelope(e).at("/error/type").asText()).isEqualTo("invalid_request_error");
        }
    }

    @Property(seed = "1", tries = 500)
    void anyJsonIsReadOrRefusedAsTheClientsFault(@ForAll("json") JsonNode value) {
        readOrRefused(() -> Options.of(value));
        readOrRefused(() -> Messages.of(value));
        readOrRefused(() -> Messages.of(Json.tree(List.of(Map.of("role", "user", "content", value)))));
        readOrRefused(() -> new Shape(value).fit(Json.tree(Map.of("status", List.of(Map.of("text", 1))))));
    }

    @Property(seed = "1", tries = 300)
    void anyBytesAreParsedOrRefused(@ForAll byte[] body) {
        readOrRefused(() -> Json.parse(body));
    }

    @Property(seed = "1", tries = 2000)
    void howeverAnAnswerIsSplitTheStreamIsTheWholeAnswerCutOnce(
            @ForAll @Size(max = 6) List<@StringLength(max = 4) @Chars({'a', 'b', '\n'}) String> pieces,
            @ForAll @Size(max = 3) List<@StringLength(min = 1, max = 3) @Chars({'a', 'b', '\n'}) String> stops,
            @ForAll @IntRange(min = 1, max = 20) int limit) {
        Cutoff cutoff = new Cutoff(stops, limit, new Fixtures.Parrot(""));
        String streamed = pieces.stream().map(cutoff::add).collect(Collectors.joining()) + cutoff.rest();
        String whole = String.join("", pieces);
        assertThat(streamed).isEqualTo(cutoff.text()).hasSizeLessThanOrEqualTo(limit);
        assertThat(whole).startsWith(streamed);
        assertThat(stops).noneMatch(streamed::contains);
        assertThat(streamed.equals(whole)
                        || streamed.length() == limit
                        || stops.stream().anyMatch(stop -> whole.startsWith(stop, streamed.length())))
                .isTrue();
    }
}
