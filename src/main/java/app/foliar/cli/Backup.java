package app.foliar.cli;

import app.foliar.common.Database;
import app.foliar.common.FoliarException;
import app.foliar.common.Settings;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Copy the SQLite database, even while the server runs.")
final class Backup implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A new file.")
    Path file;

    @Override
    public void run() {
        Settings settings = Settings.fromEnvironment();
        try (Database database = Database.of(settings).existing()) {
            database.backUp(file);
        } catch (IOException e) {
            throw FoliarException.setup("Cannot write " + file, e);
        }
        System.out.println("Backed up to " + file + ".");
    }
}
