package app.foliar.api.openai;

import static java.util.Objects.requireNonNullElse;

import app.foliar.language.LanguageModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends an answer at a client's stop strings or token limit, holding back text that might begin a stop string. */
final class Cutoff {
    private final List<String> stops;
    private final int mostTokens;
    private final LanguageModel tokens;
    private String text = "";
    private int released;
    private @Nullable String reason;

    Cutoff(List<String> stops, int mostTokens, LanguageModel tokens) {
        this.stops = stops;
        this.mostTokens = mostTokens;
        this.tokens = tokens;
    }

    /** Takes the next piece, and returns what can now be sent. */
    String add(String piece) {
        if (reached()) {
            return "";
        }
        text += piece;
        if (tokens.countTokens(text) > mostTokens) {
            text = tokens.firstTokens(text, mostTokens);
            reason = "length";
        }
        for (String stop : stops) {
            if (text.contains(stop)) {
                text = text.substring(0, text.indexOf(stop));
                reason = "stop";
            }
        }
        int safe = Math.min(released, text.length());
        while (safe < text.length() && !mayBeginStop(safe)) {
            safe++;
        }
        return release(safe);
    }

    /** What was still held back when the answer ended. */
    String rest() {
        return release(text.length());
    }

    boolean reached() {
        return reason != null;
    }

    String finishReason() {
        return requireNonNullElse(reason, "stop");
    }

    String text() {
        return text;
    }

    private boolean mayBeginStop(int at) {
        return stops.stream().anyMatch(stop -> stop.regionMatches(0, text, at, text.length() - at));
    }

    private String release(int end) {
        String piece = text.substring(Math.min(released, end), end);
        released = end;
        return piece;
    }
}
