package app.foliar.bench.answers;

import app.foliar.bench.answers.Respondent.Answer;
import app.foliar.bench.answers.Respondent.Asking;
import app.foliar.chat.Chat;
import app.foliar.chat.Conversation;
import app.foliar.chat.Event;
import app.foliar.chat.Question;
import app.foliar.vision.Diagnosis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Foliar without a server, which is the only way to run it with a part left out. */
public record InProcess(String name, Chat chat) implements Respondent {
    @Override
    public Answer answer(List<Asking> questions, List<Answer> earlier) {
        List<Chat.Past> history = IntStream.range(0, earlier.size())
                .mapToObj(turn -> new Chat.Past(
                        question(questions.get(turn)), earlier.get(turn).text()))
                .toList();
        List<Event> events = new ArrayList<>();
        chat.open(chat.recall(Conversation.NEW, history, () -> false), question(questions.getLast()))
                .answer(() -> false, events::add);
        StringBuilder text = new StringBuilder();
        List<String> sources = new ArrayList<>();
        Diagnosis diagnosis = null;
        for (Event event : events) {
            switch (event) {
                case Event.Diagnosed diagnosed -> diagnosis = diagnosed.diagnosis();
                case Event.Sources cited -> cited.sources().forEach(source -> sources.add(source.url()));
                case Event.Delta delta -> text.append(delta.text());
                case Event.Done _ -> {}
            }
        }
        Event.Done done = (Event.Done) events.getLast();
        return new Answer(text.toString(), diagnosis, sources, done.writtenSentences(), done.replacedSentences());
    }

    private static Question question(Asking asking) {
        return new Question(
                asking.text(),
                Stream.ofNullable(asking.photo()).map(Supplier::get).toList());
    }
}
