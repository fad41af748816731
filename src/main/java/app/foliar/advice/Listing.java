package app.foliar.advice;

import app.foliar.common.Prompts;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.Fact;
import app.foliar.knowledge.Library;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Facts as a search lists them. They pass the same checks as in an answer, for a user whose place is unknown. */
public final class Listing {
    private Listing() {}

    /** The facts' sentence, the status of any product that it names, and their sources. */
    public static String entry(List<Fact> gathered, Library.Shelf shelf, Prompts prompts) {
        Plan plan = new Plan(prompts);
        Quoter quoter = new Quoter(shelf, new Rules(shelf.graph(), shelf.names(), Background.NONE), Said.NOTHING, plan);
        quoter.tell(gathered);
        gathered.stream()
                .flatMap(fact -> switch (fact.relation()) {
                    case AGENT -> Stream.of(fact.target());
                    case USE -> Stream.of(fact.subject());
                    default -> Stream.<Entity>empty();
                })
                .forEach(product -> plan.add("- " + quoter.status(product), Plan.Layout.LIST_ITEM));
        return Stream.concat(
                        plan.pieces().stream().map(Plan.Piece::text),
                        plan.sources().stream().map(source -> "    " + source.cited()))
                .collect(Collectors.joining("\n"));
    }
}
