package app.foliar.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.foliar.common.Database;
import app.foliar.common.Settings;
import app.foliar.service.PostgresServer;
import app.foliar.service.Programs;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = Programs.ALL, matches = "true")
class PostgresStorageIT extends StorageContract {
    private String address = "";

    private Database at(String url) {
        return Database.of(Settings.of(Map.of("FOLIAR_DATABASE_URL", url), folder));
    }

    @Override
    Database open() throws Exception {
        address = PostgresServer.shared().create();
        return at(address);
    }

    @Test
    void theDocumentedBackupRestores() throws Exception {
        save(book, "c", "t", "?", List.of(print()), REPLY, false);
        String empty = PostgresServer.shared().create();
        PostgresServer.shared().run("pg_dump", "--format=custom", "--file=foliar.dump", address);
        PostgresServer.shared().run("pg_restore", "--no-owner", "--dbname=" + empty, "foliar.dump");
        try (Database restored = at(empty)) {
            assertThat(new Casebook(restored, User.LOCAL).get("c")).isEqualTo(book.get("c"));
        }
    }

    @Test
    void aWrongAddressSaysWhatIsWrong() {
        try (Database missing = at(address + "x")) {
            assertThatThrownBy(new Users(missing)::any).hasMessageContaining("does not exist");
        }
    }
}
