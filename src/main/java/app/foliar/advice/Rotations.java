package app.foliar.advice;

import app.foliar.common.Prompts;
import app.foliar.knowledge.Entity;
import app.foliar.knowledge.EntityType;
import app.foliar.knowledge.Names;
import app.foliar.knowledge.Relation;
import app.foliar.knowledge.graph.Subgraph;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Whether changing from one product to another is a rotation, by their resistance groups. */
record Rotations(Subgraph graph, Names names, Quoter quoter, Plan plan) {
    /** Whether the question is about changing products. Two of one group raise it, whatever was asked of them. */
    boolean asked(List<Entity> products, Message message) {
        List<Entity> groups = mainGroups(products);
        return message.asks(Intent.RESISTANCE)
                || (message.asks(Intent.WORKS) && Set.copyOf(groups).size() < groups.size());
    }

    /** Two products of one group are always pointed out. The rest is said only to a user who asks. */
    void answer(List<Entity> named, boolean asked) {
        // A group that is named beside two of its own products adds nothing to them.
        List<Entity> pesticides = named.stream()
                .filter(product -> product.is(EntityType.PESTICIDE))
                .toList();
        List<Entity> products =
                pesticides.size() > 1 && Set.copyOf(mainGroups(named)).size() == 1 ? pesticides : named;
        if (!allAlike(products)) {
            for (int later = 1; later < products.size(); later++) {
                for (Entity first : products.subList(0, later)) {
                    compare(first, products.get(later), asked);
                }
            }
        }
        for (Entity product : asked ? products : List.<Entity>of()) {
            if (product.is(EntityType.PESTICIDE) && !quoter.tell(graph.settled(product, Relation.GROUP))) {
                plan.say("no_group", Map.of("product", product.name()));
            }
        }
    }

    /** Says so in one sentence, and returns true, if three or more products are all of one single-site group. */
    private boolean allAlike(List<Entity> products) {
        List<Entity> groups =
                products.stream().flatMap(product -> group(product).stream()).toList();
        boolean alike = products.size() > 2
                && groups.size() == products.size()
                && Set.copyOf(groups).size() == 1
                && graph.from(groups.getFirst(), Relation.MULTI_SITE).isEmpty();
        if (alike) {
            plan.conclude(
                    "all_one_group",
                    Map.of(
                            "names",
                            Prompts.both(products.stream().map(Entity::name).toList()),
                            "group",
                            names.title(groups.getFirst())),
                    products.stream()
                            .flatMap(product -> graph.settled(product, Relation.GROUP).stream())
                            .toList());
        }
        return alike;
    }

    private void compare(Entity first, Entity second, boolean asked) {
        List<Entity> groups = Stream.of(first, second)
                .flatMap(product -> group(product).stream())
                .toList();
        if (groups.size() < 2) {
            return;
        }
        Entity one = groups.getFirst();
        Entity other = groups.getLast();
        String verdict = one.equals(other)
                ? (graph.from(one, Relation.MULTI_SITE).isEmpty() ? "same_group" : "same_multi_site")
                : mainGroup(one).equals(mainGroup(other)) ? "related_groups" : "different_groups";
        if (asked || !verdict.equals("different_groups")) {
            plan.conclude(
                    verdict,
                    Map.of(
                            "first",
                            first.name(),
                            "second",
                            second.name(),
                            "group",
                            names.title(one),
                            "other",
                            names.title(other)),
                    Stream.of(first, second)
                            .flatMap(product -> graph.settled(product, Relation.GROUP).stream())
                            .toList());
        }
    }

    private Optional<Entity> group(Entity product) {
        return product.is(EntityType.GROUP)
                ? Optional.of(product)
                : graph.objects(product, Relation.GROUP).stream().findFirst();
    }

    /** The main group of each product that has one. */
    List<Entity> mainGroups(List<Entity> products) {
        return products.stream()
                .flatMap(product -> group(product).stream())
                .map(this::mainGroup)
                .toList();
    }

    private Entity mainGroup(Entity group) {
        return graph.objects(group, Relation.PARENT).stream().findFirst().orElse(group);
    }
}
