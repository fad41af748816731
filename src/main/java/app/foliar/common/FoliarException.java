package app.foliar.common;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every expected failure. The message is written for the user, and the code tells a front door how to report it. */
public final class FoliarException extends RuntimeException {
    public enum Code {
        INVALID_REQUEST,
        INVALID_PHOTO,
        CONTEXT_LENGTH_EXCEEDED,
        TOO_LARGE,
        NOT_FOUND,
        MODEL_NOT_FOUND,
        INVALID_API_KEY,
        FORBIDDEN,
        BUSY,
        RATE_LIMIT_EXCEEDED,
        /** A database, a disk or a language model fails Foliar for now, or the server is stopping. */
        UNAVAILABLE,
        /** A setting, a data file or the machine is not as Foliar needs it. */
        SETUP,
        INTERNAL;

        public String wireName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Code code;
    private @Nullable String field;
    private @Nullable Duration retryAfter;

    public FoliarException(Code code, String message) {
        this(code, message, null);
    }

    public FoliarException(Code code, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
    }

    public static FoliarException invalid(String message) {
        return new FoliarException(Code.INVALID_REQUEST, message);
    }

    /** The problem is worded to follow the field's name. */
    public static FoliarException invalid(String field, String problem) {
        FoliarException failure = invalid("'" + field + "' " + problem);
        failure.field = field;
        return failure;
    }

    public static FoliarException later(Code code, String message, Duration retryAfter) {
        FoliarException failure = new FoliarException(code, message);
        failure.retryAfter = retryAfter;
        return failure;
    }

    public static FoliarException notFound(String message) {
        return new FoliarException(Code.NOT_FOUND, message);
    }

    public static FoliarException setup(String message) {
        return new FoliarException(Code.SETUP, message);
    }

    public static FoliarException setup(String message, Throwable cause) {
        return new FoliarException(Code.SETUP, message + ": " + cause, cause);
    }

    public @Nullable String field() {
        return field;
    }

    /** In whole seconds, rounded up. */
    public Optional<Long> retryAfter() {
        return Optional.ofNullable(retryAfter).map(wait -> wait.toSeconds() + 1);
    }

    public Code code() {
        return code;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
