package app.foliar.bench;

import app.foliar.advice.Exposure;
import app.foliar.chat.Chat;
import app.foliar.chat.Engine;
import app.foliar.chat.Examiner;
import app.foliar.common.Database;
import app.foliar.common.Settings;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Library;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.Sentences;
import app.foliar.knowledge.graph.EmbeddedStore;
import app.foliar.knowledge.graph.Layer;
import app.foliar.knowledge.imports.Imports;
import app.foliar.knowledge.search.Indexer;
import app.foliar.models.Vectors;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.output.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A library with a large generated import, for timing. Its passages are real ones with their sentences mixed, each
 * linked to a real disorder. Embedding that many would take half an hour, so their vectors are blends of real ones.
 */
public final class LargeLibrary {
    private static final int PASSAGES = 100_000;
    private static final int TRIPLES = 1_000_000;
    private static final int THINGS = 50_000;
    private static final int REAL_VECTORS = 400;

    private LargeLibrary() {}

    public static void use(Engine engine, Consumer<Chat> user) throws IOException {
        Examiner examiner = engine.examiner();
        Layer own = Library.own(examiner.knowledge(), examiner.diagnoser().labels());
        List<Fact> real = own.facts().stream()
                .filter(fact -> fact.relation().searchable() && fact.subject().is(EntityType.DISORDER))
                .toList();
        EmbeddingModel embedder = engine.voice().reference().embedder();
        Path folder = Files.createTempDirectory("foliar-bench");
        try (Database database = new Database(folder.resolve("large.db"))) {
            Imports imports = new Imports(database, folder);
            imports.put(
                    "large",
                    folder,
                    generate(real),
                    new Indexer(new Blender(real, embedder), examiner.prompts(), System.err));
            Settings settings = Settings.fromEnvironment();
            Indexer indexer = new Indexer(embedder, examiner.prompts(), System.err);
            try (Library library = new Library(own, settings.models(), imports, new EmbeddedStore(), indexer)) {
                user.accept(new Chat(
                        examiner,
                        engine.voice().reader()::read,
                        library,
                        new Exposure(settings.root().resolve("prompts")),
                        engine.voice().model()));
            }
        } finally {
            PathUtils.delete(folder);
        }
    }

    private static List<Fact> generate(List<Fact> real) {
        Random random = new Random(1);
        Supplier<Fact> any = () -> real.get(random.nextInt(real.size()));
        List<String> sentences = real.stream()
                .flatMap(fact -> Sentences.of(fact.text()).stream())
                .toList();
        List<Entity> things = IntStream.range(0, THINGS)
                .mapToObj(_ -> new Entity(EntityType.THING, word(random) + " " + word(random)))
                .toList();
        List<String> relations = Stream.generate(() -> word(random)).limit(200).toList();
        List<Fact> facts = new ArrayList<>();
        for (int index = 0; index < PASSAGES; index++) {
            Entity passage = new Entity(EntityType.DOCUMENT, "#" + index);
            Entity disorder = any.get().subject();
            String text =
                    random.ints(3, 0, sentences.size()).mapToObj(sentences::get).collect(Collectors.joining(" "));
            facts.add(new Fact(passage, Relation.PASSAGE, null, disorder.spoken(), text, List.of(), ""));
            facts.add(new Fact(passage, Relation.MENTIONS, disorder, "", "", List.of(), ""));
        }
        for (int index = 0; index < TRIPLES; index++) {
            Entity subject = index % 10 == 0 ? any.get().subject() : things.get(random.nextInt(THINGS));
            facts.add(new Fact(
                    subject,
                    Relation.OTHER,
                    null,
                    things.get(random.nextInt(THINGS)).name(),
                    relations.get(random.nextInt(relations.size())),
                    List.of(),
                    ""));
        }
        return facts;
    }

    private static String word(Random random) {
        int length = random.nextInt(5, 11);
        return new String(random.ints(length, 'a', 'z' + 1).toArray(), 0, length);
    }

    private static final class Blender implements EmbeddingModel {
        private final Random random = new Random(2);
        private final List<float[]> vectors;

        Blender(List<Fact> real, EmbeddingModel embedder) {
            vectors = random.ints(REAL_VECTORS, 0, real.size())
                    .mapToObj(index ->
                            embedder.embed(real.get(index).text()).content().vector())
                    .toList();
        }

        @Override
        public Response<List<Embedding>> embedAll(List<TextSegment> texts) {
            return Response.from(texts.stream()
                    .map(_ -> Embedding.from(Vectors.unit(Vectors.mean(random.ints(3, 0, vectors.size())
                            .mapToObj(vectors::get)
                            .toList()))))
                    .toList());
        }
    }
}
