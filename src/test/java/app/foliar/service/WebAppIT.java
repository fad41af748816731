package app.foliar.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs src/test/web in Chromium against two packaged servers, one of them with accounts. */
@EnabledIfSystemProperty(named = Programs.ALL, matches = "true")
class WebAppIT {
    @TempDir
    Path folder;

    @Test
    void everyFlowWorksInABrowser() throws Exception {
        Installed locked = new Installed(folder.resolve("locked"));
        String token = locked.addUser("Ann");
        try (Served open = new Installed(folder.resolve("open")).serve();
                Served withAccounts = locked.serve()) {
            ProcessBuilder playwright =
                    new ProcessBuilder("npx", "--no", "playwright", "test").directory(new File("src/test/web"));
            playwright
                    .environment()
                    .putAll(Map.of(
                            "SERVER",
                            "http://127.0.0.1:" + open.port,
                            "LOCKED_SERVER",
                            "http://127.0.0.1:" + withAccounts.port,
                            "TOKEN",
                            token));
            assertThat(Programs.run(playwright)).contains(" passed");
            assertThat(open.log()).doesNotContain("ERROR");
        }
    }
}
