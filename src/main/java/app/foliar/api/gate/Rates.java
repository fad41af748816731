package app.foliar.api.gate;

import app.foliar.cases.User;
import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;

/** Each signed-in user's allowance on this server. A minute's worth may be spent at once. */
public final class Rates {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final Cache<String, Bucket> buckets =
            Caffeine.newBuilder().expireAfterAccess(MINUTE).build();
    private final int perMinute;

    public Rates(int perMinute) {
        this.perMinute = perMinute;
    }

    public void spend(User user) {
        if (user.equals(User.LOCAL)) {
            return;
        }
        ConsumptionProbe probe = buckets.get(
                        user.id(),
                        _ -> Bucket.builder()
                                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
                                .build())
                .tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw FoliarException.later(
                    Code.RATE_LIMIT_EXCEEDED,
                    "You may send " + perMinute + " questions or diagnoses a minute.",
                    Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }
}
