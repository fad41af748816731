package app.foliar.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a language model reads.
 *
 * @param photo the encoder's features, which the embedded model's connector turns into visual tokens
 * @param previews JPEG files, for a larger model
 * @param question the latest question, with the note of what code found
 */
public record Prompt(
        String system,
        float @Nullable [] photo,
        List<byte[]> previews,
        List<Exchange> earlier,
        String question,
        Sampling sampling) {
    public Prompt(
            String system, float @Nullable [] photo, List<byte[]> previews, List<Exchange> earlier, String question) {
        this(system, photo, previews, earlier, question, Sampling.GREEDY);
    }

    public Prompt with(Sampling other) {
        return new Prompt(system, photo, previews, earlier, question, other);
    }

    public record Exchange(String question, String reply) {}
}
