package app.foliar.cases;

import app.foliar.common.FoliarException;
import app.foliar.common.FoliarException.Code;

/** An account. Its id never changes and is never reused. */
public record User(String id, String name, boolean admin) {
    /** Whoever uses a server that has no accounts. */
    public static final User LOCAL = new User("", "", true);

    public void requireAdmin() {
        if (!admin) {
            throw new FoliarException(Code.FORBIDDEN, "Only an admin may do that.");
        }
    }
}
