package app.foliar.cli;

import app.foliar.cases.Archive;
import app.foliar.common.Database;
import app.foliar.common.FoliarException;
import app.foliar.common.Settings;
import app.foliar.knowledge.imports.Imports;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write all cases, photos, corrections, users and imports to a ZIP file.")
final class Export implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A new file.")
    Path file;

    @Override
    public void run() {
        Settings settings = Settings.fromEnvironment();
        try (Database database = Database.of(settings).existing()) {
            Database.createPrivate(file);
            try (OutputStream output = Files.newOutputStream(file)) {
                Archive archive = new Archive(output);
                archive.everything(database, Imports.of(settings, database));
                archive.finish();
            } catch (IOException | RuntimeException e) {
                Files.delete(file);
                throw e;
            }
        } catch (IOException e) {
            throw FoliarException.setup("Cannot write " + file, e);
        }
        System.out.println("Exported to " + file + ".");
    }
}
