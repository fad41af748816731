package app.foliar.language;

import static java.util.Objects.requireNonNullElse;

import app.foliar.common.Cores;
import app.foliar.common.FoliarException;
import app.foliar.common.Settings;
import app.foliar.common.Sha256;
import app.foliar.photo.PhotoDecoder;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.jdk.JdkHttpClient;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiChatRequestParameters;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Any server that speaks OpenAI's protocol. A failure is reported as it is, and nothing is retried. */
public final class LargerModel implements LanguageModel {
    /** It words more freely than the embedded model, and may think before it writes. */
    private static final int SPARE_TOKENS = 400;

    private static final int POLL_MILLIS = 50;
    private static final int REMEMBERED_PREVIEWS = 64;

    private final Cache<String, byte[]> previews =
            Caffeine.newBuilder().maximumSize(REMEMBERED_PREVIEWS).build();
    /** The server's own vocabulary is unknown, so limits and usage are counted in a common one. */
    private final Encoding tokens = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.CL100K_BASE);

    private final ExecutorService calls = Executors.newVirtualThreadPerTaskExecutor();
    private final Settings.Llm settings;
    private final Cores cores;
    private final ChatModel model;

    public LargerModel(Settings.Llm settings, Cores cores) {
        this.settings = settings;
        this.cores = cores;
        model = OpenAiChatModel.builder()
                // Java offers plain-text HTTP/2 by default, and vLLM's server then loses the request's body.
                .httpClientBuilder(JdkHttpClient.builder()
                        .httpClientBuilder(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1)))
                .baseUrl(settings.url().toString())
                .modelName(settings.model())
                .apiKey(settings.apiKey())
                .timeout(settings.timeout())
                .maxRetries(0)
                .build();
    }

    @Override
    public int write(Prompt prompt, int mostTokens, BooleanSupplier stopped, Consumer<String> pieces) {
        if (stopped.getAsBoolean()) {
            return 0;
        }
        Sampling sampling = prompt.sampling();
        OpenAiChatRequestParameters.Builder parameters = OpenAiChatRequestParameters.builder()
                .maxOutputTokens(mostTokens + SPARE_TOKENS)
                .temperature(sampling.temperature());
        if (sampling.temperature() > 0) {
            parameters.topP(sampling.topP()).seed(Long.hashCode(sampling.seed()));
        }
        ChatRequest request = ChatRequest.builder()
                .messages(messages(prompt))
                .parameters(parameters.build())
                .build();
        Future<ChatResponse> call = calls.submit(() -> model.chat(request));
        long deadline = System.nanoTime() + settings.timeout().toNanos();
        try {
            while (!stopped.getAsBoolean()) {
                try {
                    return deliver(call.get(POLL_MILLIS, TimeUnit.MILLISECONDS), pieces);
                } catch (TimeoutException e) {
                    if (System.nanoTime() - deadline > 0) {
                        throw failure(
                                "did not answer within " + settings.timeout().toSeconds() + " s", e);
                    }
                }
            }
            return 0;
        } catch (ExecutionException e) {
            throw failure(explain(e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("was interrupted", e);
        } finally {
            call.cancel(true);
        }
    }

    private int deliver(ChatResponse response, Consumer<String> pieces) {
        String text = response.aiMessage().text();
        if (text == null || text.isBlank()) {
            throw failure("gave an empty reply", null);
        }
        pieces.accept(text);
        return response.tokenUsage() == null
                ? 0
                : requireNonNullElse(response.tokenUsage().inputTokenCount(), 0);
    }

    /** The server's own message is left out: it may quote the key, and users would read it. */
    private String explain(ExecutionException thrown) {
        HttpException refusal = ExceptionUtils.throwableOfType(thrown, HttpException.class);
        if (refusal != null) {
            return "answered with status " + refusal.statusCode();
        }
        if (ExceptionUtils.indexOfType(thrown, HttpTimeoutException.class) >= 0) {
            return "did not answer within " + settings.timeout().toSeconds() + " s";
        }
        return ExceptionUtils.indexOfType(thrown, ConnectException.class) >= 0
                ? "cannot be reached"
                : "gave no reply in OpenAI's protocol";
    }

    private static FoliarException failure(String what, @Nullable Throwable cause) {
        return new FoliarException(
                FoliarException.Code.UNAVAILABLE, "The language model at FOLIAR_LLM_URL " + what + ".", cause);
    }

    private static List<ChatMessage> messages(Prompt prompt) {
        List<ChatMessage> messages = new ArrayList<>(List.of(SystemMessage.from(prompt.system())));
        prompt.earlier().stream()
                .filter(exchange ->
                        !exchange.question().isBlank() && !exchange.reply().isBlank())
                .forEach(exchange -> messages.addAll(
                        List.of(UserMessage.from(exchange.question()), AiMessage.from(exchange.reply()))));
        List<Content> latest = new ArrayList<>(List.of(TextContent.from(prompt.question())));
        prompt.previews()
                .forEach(
                        jpeg -> latest.add(ImageContent.from(Base64.getEncoder().encodeToString(jpeg), "image/jpeg")));
        messages.add(UserMessage.from(latest));
        return messages;
    }

    @Override
    public boolean embedded() {
        return false;
    }

    /** New files from the pixels alone, so that no position or other metadata leaves the machine. */
    @Override
    public List<byte[]> previews(List<byte[]> photos) {
        return photos.stream()
                .filter(_ -> settings.photos())
                .map(file -> previews.get(
                        Sha256.of(file),
                        _ -> cores.run(() -> PhotoDecoder.decode(file).preview())))
                .toList();
    }

    @Override
    public int countTokens(String text) {
        return tokens.countTokensOrdinary(text);
    }

    @Override
    public String firstTokens(String text, int count) {
        return tokens.decode(tokens.encodeOrdinary(text, count).getTokens());
    }

    @Override
    public void close() {
        calls.shutdownNow();
    }
}
