package app.foliar.api.gate;

import app.foliar.api.Json;
import app.foliar.cases.User;
import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The heap that requests in progress may take. Each is copied several times while it is parsed, and all must fit. */
@Singleton
public class Room {
    private static final int BLOCK = 1 << 16;
    /** So small a request is never refused, or large ones could shut out every question in words. */
    private static final int FREE = 1 << 18;

    private static final int ALL = Json.MOST_BYTES * 3 / 2;

    private final Map<User, Integer> held = new HashMap<>();

    public Share share(User user) {
        return new Share(user);
    }

    /** No account may hold more than the largest request, so one user's batch leaves room for the others. */
    private synchronized boolean hold(User user, int count) {
        int own = held.getOrDefault(user, 0) + count;
        int all = held.values().stream().mapToInt(Integer::intValue).sum() + count;
        if (count > 0 && (all > ALL || (own > Json.MOST_BYTES && !user.equals(User.LOCAL)))) {
            return false;
        }
        held.compute(user, (_, _) -> own == 0 ? null : own);
        return true;
    }

    /** For a request that holds nothing of its body for long. */
    public JsonNode json(InputStream body, User user) {
        try (Share share = share(user)) {
            return share.json(body);
        }
    }

    static FoliarException tooLarge(int most) {
        return new FoliarException(
                Code.TOO_LARGE, "The request is over " + (most >> 20) + " MB. Photos in a resent history count too.");
    }

    /** One request's part, taken as its bytes arrive. */
    public final class Share implements AutoCloseable {
        private final User user;
        private int free = FREE;
        private int taken;

        private Share(User user) {
            this.user = user;
        }

        public void take(int count) {
            int owed = Math.max(0, count - free);
            if (!hold(user, owed)) {
                throw FoliarException.later(
                        Code.BUSY,
                        "Foliar is busy with other large requests. Try again shortly.",
                        Duration.ofSeconds(2));
            }
            free -= count - owed;
            taken += owed;
        }

        public JsonNode json(InputStream body) {
            ByteArrayOutputStream whole = new ByteArrayOutputStream();
            try {
                for (byte[] block = body.readNBytes(BLOCK); block.length > 0; block = body.readNBytes(BLOCK)) {
                    if (whole.size() + block.length > Json.MOST_BYTES) {
                        throw tooLarge(Json.MOST_BYTES);
                    }
                    take(block.length);
                    whole.write(block);
                }
            } catch (IOException e) {
                throw FoliarException.invalid("The request was cut off.");
            }
            return Json.parse(whole.toByteArray());
        }

        @Override
        public void close() {
            hold(user, -taken);
            taken = 0;
        }
    }
}
