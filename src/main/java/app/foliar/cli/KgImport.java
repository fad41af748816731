package app.foliar.cli;

import app.foliar.common.Cores;
import app.foliar.common.FoliarException;
import app.foliar.common.Prompts;
import app.foliar.common.Settings;
import app.foliar.knowledge.Doses;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Lineariser;
import app.foliar.knowledge.Names;
import app.foliar.knowledge.Sentences;
import app.foliar.knowledge.imports.Importer;
import app.foliar.knowledge.imports.Imports;
import app.foliar.knowledge.search.Embedder;
import app.foliar.knowledge.search.Indexer;
import app.foliar.models.ModelStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Add your own knowledge. A running server takes it up at its next question.")
final class KgImport implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description =
                    "A folder or .yaml in Foliar's format, .csv or .tsv triples, doccano's .jsonl, CDDM's .json, or a .md, .txt or .pdf bulletin.")
    Path file;

    @Option(names = "--name", defaultValue = "", description = "What to call it; by default the file's name.")
    String name;

    @Option(names = "--crop", defaultValue = "", description = "The crop of disorders that the file names without one.")
    String crop;

    @Option(names = "--replace", description = "Replace the import of that name.")
    boolean replace;

    @Option(names = "--dry-run", description = "Print the facts instead of storing them.")
    boolean dryRun;

    @Override
    public Integer call() throws IOException {
        Settings settings = Settings.fromEnvironment();
        Prompts prompts = Prompts.of(settings);
        Imports imports = Kg.imports();
        String title = name.isEmpty() ? Imports.nameFor(file) : name;
        imports.checkName(title, replace || dryRun);
        List<Fact> facts =
                new Importer(new Names(imports.beside(Kg.own(), title).toList()), prompts).read(file, crop);
        if (dryRun) {
            Lineariser words = new Lineariser(prompts, Entity::spoken);
            Lineariser.gather(facts).forEach(gathered -> System.out.println(words.say(gathered)));
            return 0;
        }
        ModelStore store = new ModelStore(settings, System.err);
        try (Embedder embedder = new Embedder(settings, store, new Cores())) {
            imports.put(title, file, facts, new Indexer(embedder, prompts, System.err));
        } catch (IOException e) {
            throw FoliarException.setup("Cannot index the import in " + imports.cache(), e);
        }
        long unsafe = facts.stream()
                .filter(fact ->
                        Sentences.of(fact.value() + "\n" + fact.text()).stream().anyMatch(Doses::in))
                .count();
        System.out.println("Imported " + facts.size() + " facts as " + title + "."
                + (unsafe == 0 ? "" : " " + unsafe + " of them give a dose or an interval, which answers leave out."));
        return 0;
    }
}
