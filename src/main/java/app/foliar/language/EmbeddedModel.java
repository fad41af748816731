package app.foliar.language;

import app.foliar.common.Cores;
import app.foliar.common.Settings;
import app.foliar.models.ModelStore;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** SmolLM2 in this process. The prompt is ChatML, laid out as the trainer's layout.py does. */
public final class EmbeddedModel implements LanguageModel {
    private static final int[] START = {1};
    private static final int[] END = {2};
    /** Long texts are cut to their last tokens, where the question and the note are, so any prompt fits. */
    private static final int LATEST_TOKENS = 200;

    private static final int EARLIER_TOKENS = 60;

    private static final int SYSTEM_TOKENS = 500;

    private final Decoder decoder;
    private final Vocabulary vocabulary;
    private final Connector connector;
    private final Cores cores;
    private boolean closed;

    public EmbeddedModel(Settings settings, ModelStore store, Cores cores, PrintStream log) throws IOException {
        LlamaLibrary library = new LlamaLibrary(settings.models(), log);
        this.connector = new Connector(settings.adapter().resolve("language/connector.safetensors"));
        this.decoder = new Decoder(library, store.language(), settings.threads());
        this.vocabulary = decoder.vocabulary();
        this.cores = cores;
    }

    @Override
    public int write(Prompt prompt, int mostTokens, BooleanSupplier stopped, Consumer<String> pieces) {
        return cores.run(() -> {
            if (closed || stopped.getAsBoolean()) {
                return 0;
            }
            float[] logits = read(prompt);
            int promptTokens = decoder.length();
            int[] reply = {};
            int sent = 0;
            RandomGenerator random = new SplittableRandom(prompt.sampling().seed());
            while (reply.length < mostTokens && decoder.length() < Decoder.CONTEXT && !stopped.getAsBoolean()) {
                int token = prompt.sampling().choose(logits, random);
                if (token == END[0]) {
                    break;
                }
                reply = join(reply, new int[] {token});
                String text = vocabulary.decode(reply);
                if (text.length() > sent) {
                    pieces.accept(text.substring(sent));
                    sent = text.length();
                }
                decoder.feed(token);
                logits = decoder.logits();
            }
            return promptTokens;
        });
    }

    /** Reads a prompt from the start, and returns the logits of the reply's first token. */
    float[] read(Prompt prompt) {
        decoder.truncate(0);
        decoder.feed(join(START, first(SYSTEM_TOKENS, "system\n" + prompt.system())));
        float[] photo = prompt.photo();
        if (photo != null) {
            decoder.feedEmbeddings(connector.visualTokens(photo));
        }
        int[] tokens = END;
        for (Prompt.Exchange exchange : prompt.earlier()) {
            int[] reply = last(EARLIER_TOKENS, exchange.reply());
            tokens = join(tokens, question(exchange.question(), EARLIER_TOKENS), reply, END);
        }
        decoder.feed(join(tokens, question(prompt.question(), LATEST_TOKENS)));
        return decoder.logits();
    }

    private int[] question(String text, int mostTokens) {
        int[] line = vocabulary.encode("\n");
        int[] user = vocabulary.encode("user\n");
        return join(line, START, user, last(mostTokens, text), END, line, START, vocabulary.encode("assistant\n"));
    }

    private int[] first(int count, String text) {
        return IntStream.of(vocabulary.encode(text)).limit(count).toArray();
    }

    private int[] last(int count, String text) {
        int[] tokens = vocabulary.encode(text);
        return Arrays.copyOfRange(tokens, Math.max(0, tokens.length - count), tokens.length);
    }

    private static int[] join(int[]... parts) {
        return Stream.of(parts).flatMapToInt(IntStream::of).toArray();
    }

    @Override
    public boolean embedded() {
        return true;
    }

    @Override
    public int countTokens(String text) {
        return vocabulary.encode(text).length;
    }

    @Override
    public String firstTokens(String text, int tokens) {
        return vocabulary.decode(first(tokens, text));
    }

    @Override
    public void close() {
        cores.run(() -> {
            decoder.close();
            closed = true;
            return this;
        });
    }
}
