package app.foliar.language;

import app.foliar.models.Vectors;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** How the next token is chosen. At a temperature of 0 it is the likeliest. */
public record Sampling(double temperature, double topP, long seed) {
    public static final Sampling GREEDY = new Sampling(0, 1, 0);

    /** Tokens this far behind the best, in nats, are never drawn. */
    private static final double TAIL = 12;

    int choose(float[] logits, RandomGenerator random) {
        int best = Vectors.argMax(logits);
        if (temperature == 0) {
            return best;
        }
        ToDoubleFunction<Integer> odds = token -> Math.exp((logits[token] - logits[best]) / temperature);
        List<Integer> ranked = IntStream.range(0, logits.length)
                .filter(token -> logits[best] - logits[token] <= TAIL * Math.min(1, temperature))
                .boxed()
                .sorted(Comparator.comparingDouble(odds).reversed())
                .toList();
        double left =
                random.nextDouble() * topP * ranked.stream().mapToDouble(odds).sum();
        for (int token : ranked) {
            left -= odds.applyAsDouble(token);
            if (left <= 0) {
                return token;
            }
        }
        return best;
    }
}
