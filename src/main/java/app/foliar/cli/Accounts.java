package app.foliar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.foliar.cases.Users;
import app.foliar.common.Database;
import app.foliar.common.Settings;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "user",
        description = "Add, list and remove users. With any user, the server asks everyone for a token.")
final class Accounts {
    static final class Address {
        @Option(
                names = "--url",
                description =
                        "Where users reach the server, for the sign-in link. By default, port 8080 of this machine.")
        @Nullable
        String url;

        String signInPage() {
            String own = (Settings.fromEnvironment().serving().tls() == null ? "http" : "https") + "://127.0.0.1:8080";
            return Settings.address("--url", requireNonNullElse(url, own))
                    .resolve("signin.html")
                    .toString();
        }
    }

    private static final int QUIET_ZONE = 4;

    @Command(name = "add", description = "Add a user, and print their token. The first is an admin.")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--admin", description = "May change knowledge.") boolean admin,
            @Mixin Address address)
            throws WriterException {
        String page = address.signInPage();
        print(users().add(name, admin), page);
    }

    @Command(name = "renew", description = "Give a user a new token, and end the old one.")
    void renew(@Parameters(paramLabel = "NAME") String name, @Mixin Address address) throws WriterException {
        String page = address.signInPage();
        print(users().renew(name), page);
    }

    @Command(name = "list", description = "List the users.")
    void list() {
        users().all().forEach(user -> System.out.println(user.name() + (user.admin() ? "\tadmin" : "")));
    }

    @Command(name = "remove", description = "Remove a user.")
    void remove(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--give-to", paramLabel = "NAME", description = "Who gets their cases.") @Nullable
                    String heir,
            @Option(names = "--delete-cases", description = "Delete their cases.") boolean deleteCases) {
        Users users = users();
        users.remove(name, heir, deleteCases);
        System.out.println("Removed " + name + "."
                + (users.any() ? "" : " No user is left, so a server on loopback with SQLite needs no sign-in."));
    }

    private static Users users() {
        return new Users(Database.of(Settings.fromEnvironment()));
    }

    /** Standard output gets the token alone, for scripts. Browsers never send a link's fragment, so no proxy logs it. */
    private static void print(String token, String page) throws WriterException {
        String link = page + "#" + token;
        System.out.println(token);
        System.err.println(
                "That token is the API key, and is shown only now. To sign in, open this link or scan the code:");
        System.err.println(link);
        System.err.writeBytes(code(link).getBytes(UTF_8));
    }

    /** Two rows of modules a line, in black on white whatever the terminal's colours. */
    static String code(String link) throws WriterException {
        ByteMatrix modules = Encoder.encode(link, ErrorCorrectionLevel.L).getMatrix();
        int side = modules.getWidth();
        BiPredicate<Integer, Integer> dark =
                (x, y) -> Math.min(x, y) >= 0 && Math.max(x, y) < side && modules.get(x, y) == 1;
        boolean terminal = Boolean.getBoolean("foliar.terminal");
        StringBuilder picture = new StringBuilder();
        for (int y = -QUIET_ZONE; y < side + QUIET_ZONE; y += 2) {
            picture.append(terminal ? "\u001b[30;107m" : "");
            for (int x = -QUIET_ZONE; x < side + QUIET_ZONE; x++) {
                picture.append(" ▀▄█".charAt((dark.test(x, y) ? 1 : 0) + (dark.test(x, y + 1) ? 2 : 0)));
            }
            picture.append(terminal ? "\u001b[0m\n" : "\n");
        }
        return picture.toString();
    }
}
