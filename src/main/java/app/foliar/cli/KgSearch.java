package app.foliar.cli;

import app.foliar.advice.Listing;
import app.foliar.chat.Question;
import app.foliar.chat.Reference;
import app.foliar.common.Cores;
import app.foliar.common.Database;
import app.foliar.common.Prompts;
import app.foliar.common.Settings;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Lineariser;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.search.Passages;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Find passages by meaning and by words, or show the graph around a name.")
final class KgSearch implements Callable<Integer> {
    private static final int PASSAGES = 5;

    @Parameters(paramLabel = "WORDS", arity = "1..*", description = "A question, a symptom or a name.")
    List<String> words;

    @Option(names = "--graph", description = "Show the facts within two hops of the entities named.")
    boolean graph;

    @Override
    public Integer call() throws IOException {
        Settings settings = Settings.fromEnvironment();
        Prompts prompts = Prompts.of(settings);
        String text = new Question(String.join(" ", words), List.of()).text();
        PrintStream log = System.err;
        try (Reference reference = new Reference(
                settings, Reference.knowledge(settings, prompts), prompts, new Cores(), Database.of(settings), log)) {
            List<String> found = reference.library().consult(shelf -> {
                List<Fact> facts = graph
                        ? shelf.graph()
                                .expand(shelf.names().scan(text).stream()
                                        .flatMap(mention -> mention.entities().stream())
                                        .toList())
                        : shelf.passages().search(shelf.passages().prepare(text), Passages.Among.ALL).stream()
                                .limit(PASSAGES)
                                .map(Passages.Hit::fact)
                                .toList();
                return Lineariser.gather(facts.stream()
                                .filter(fact -> fact.relation() != Relation.TITLE && fact.relation() != Relation.CUE)
                                .toList())
                        .stream()
                        .map(gathered -> Listing.entry(gathered, shelf, prompts))
                        .toList();
            });
            found.forEach(System.out::println);
            if (found.isEmpty()) {
                System.err.println("Nothing was found.");
            }
            return found.isEmpty() ? 1 : 0;
        }
    }
}
