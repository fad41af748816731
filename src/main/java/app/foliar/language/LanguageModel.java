package app.foliar.language;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Writes a reply to a prompt. Thread-safe. */
public interface LanguageModel extends AutoCloseable {
    /**
     * Passes the reply on in pieces of whole characters, until it ends, is about {@code mostTokens} long, or is stopped.
     *
     * @return the number of tokens in the prompt
     */
    int write(Prompt prompt, int mostTokens, BooleanSupplier stopped, Consumer<String> pieces);

    /** Whether it is Foliar's own small model, which knows English alone and is held to its evidence word for word. */
    boolean embedded();

    /** The copies of these photo files that it wants with a prompt. */
    default List<byte[]> previews(List<byte[]> photos) {
        return List.of();
    }

    int countTokens(String text);

    /** The start of a text that fits in so many tokens. */
    String firstTokens(String text, int tokens);

    @Override
    default void close() {}
}
