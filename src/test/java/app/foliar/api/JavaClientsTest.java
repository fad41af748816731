package app.foliar.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.Fixtures;
import app.foliar.bench.SocketClient;
import app.foliar.common.DataFiles;
import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.core.http.StreamResponse;
import com.openai.errors.BadRequestException;
import com.openai.helpers.ChatCompletionAccumulator;
import com.openai.models.ResponseFormatJsonObject;
import com.openai.models.chat.completions.ChatCompletion;
import com.openai.models.chat.completions.ChatCompletionChunk;
import com.openai.models.chat.completions.ChatCompletionContentPart;
import com.openai.models.chat.completions.ChatCompletionContentPartImage;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import com.openai.models.chat.completions.ChatCompletionStreamOptions;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.openai.OpenAiChatModel;
import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.langchain4j.service.AiServices;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** OpenAI's Java SDK and LangChain4j, as real clients. */
@QuarkusTest
class JavaClientsTest {
    private static final String QUESTION = "How does apple scab spread?";

    record Advice(String answer) {}

    interface Adviser {
        Advice ask(String question);
    }

    @TestHTTPResource("/v1")
    URI address;

    private static ChatCompletionCreateParams.Builder aboutPhoto() throws IOException {
        ChatCompletionContentPartImage image = ChatCompletionContentPartImage.builder()
                .imageUrl(ChatCompletionContentPartImage.ImageUrl.builder()
                        .url(SocketClient.dataUrl(Files.readAllBytes(Fixtures.LEAF)))
                        .build())
                .build();
        return ChatCompletionCreateParams.builder()
                .model("foliar")
                .addDeveloperMessage("Be kind.")
                .addUserMessageOfArrayOfContentParts(List.of(ChatCompletionContentPart.ofImageUrl(image)))
                .addUserMessage(QUESTION);
    }

    @Test
    void theOfficialSdkValidatesEveryReply() throws IOException {
        OpenAIClient client = OpenAIOkHttpClient.builder()
                .baseUrl(address.toString())
                .apiKey("unused")
                .responseValidation(true)
                .maxRetries(0)
                .build();
        assertThat(client.models().list().data())
                .containsExactly(client.models().retrieve("foliar"));
        ChatCompletion whole = client.chat().completions().create(aboutPhoto().build());
        ChatCompletionAccumulator streamed = ChatCompletionAccumulator.create();
        try (StreamResponse<ChatCompletionChunk> chunks = client.chat()
                .completions()
                .createStreaming(aboutPhoto()
                        .streamOptions(ChatCompletionStreamOptions.builder()
                                .includeUsage(true)
                                .build())
                        .build())) {
            chunks.stream().forEach(streamed::accumulate);
        }
        assertThat(streamed.chatCompletion().choices().getFirst().message().content())
                .isEqualTo(whole.choices().getFirst().message().content());
        assertThat(streamed.chatCompletion().usage()).isEqualTo(whole.usage());
        String json = client.chat()
                .completions()
                .create(aboutPhoto()
                        .addMessage(whole.choices().getFirst().message())
                        .addUserMessage("How do I control it?")
                        .responseFormat(ResponseFormatJsonObject.builder().build())
                        .build())
                .choices()
                .getFirst()
                .message()
                .content()
                .orElseThrow();
        assertThat(DataFiles.JSON.readTree(json).path("answer").asText()).contains("fallen leaves");
        ChatCompletionCreateParams two = aboutPhoto().n(2).build();
        assertThatThrownBy(() -> client.chat().completions().create(two))
                .isInstanceOfSatisfying(
                        BadRequestException.class,
                        refusal -> assertThat(refusal.param()).hasValue("n"));
        client.close();
    }

    @Test
    void langChain4jChatsStreamsAndGetsARecord() throws IOException {
        UserMessage message = UserMessage.from(
                TextContent.from(QUESTION),
                ImageContent.from(Base64.getEncoder().encodeToString(Files.readAllBytes(Fixtures.LEAF)), "image/png"));
        OpenAiChatModel model = OpenAiChatModel.builder()
                .baseUrl(address.toString())
                .modelName("foliar")
                .temperature(0.7)
                .seed(1)
                .supportedCapabilities(Capability.RESPONSE_FORMAT_JSON_SCHEMA)
                .strictJsonSchema(true)
                .build();
        ChatResponse whole = model.chat(SystemMessage.from("Be kind."), message);
        CompletableFuture<ChatResponse> streamed = new CompletableFuture<>();
        OpenAiStreamingChatModel.builder()
                .baseUrl(address.toString())
                .modelName("foliar")
                .temperature(0.7)
                .seed(1)
                .build()
                .chat(List.of(message), new StreamingChatResponseHandler() {
                    @Override
                    public void onCompleteResponse(ChatResponse response) {
                        streamed.complete(response);
                    }

                    @Override
                    public void onError(Throwable error) {
                        streamed.completeExceptionally(error);
                    }
                });
        assertThat(streamed.join().aiMessage().text())
                .contains("fallen leaves")
                .isEqualTo(whole.aiMessage().text());
        assertThat(streamed.join().tokenUsage()).isEqualTo(whole.tokenUsage());
        assertThat(AiServices.create(Adviser.class, model).ask(QUESTION).answer())
                .contains("fallen leaves");
    }
}
