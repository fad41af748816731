package app.foliar.common;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Map;
import java.util.function.Function;
import javax.sql.DataSource;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteException;

/**
 * SQLite or PostgreSQL, opened and migrated at first use. A transaction is on disk when it returns. A failure is an
 * UNAVAILABLE that quotes no stored value, and the next use tries again. Thread-safe.
 */
public final class Database implements AutoCloseable {
    private final DataSource source;
    private final @Nullable Path file;
    private volatile @Nullable Jdbi jdbi;

    public static Database of(Settings settings) {
        return settings.postgres() == null
                ? new Database(settings.home().resolve("foliar.db"))
                : new Database(settings.postgres());
    }

    /** With a rollback journal and not a write-ahead log, there is one file, and what is deleted leaves no copy. */
    public Database(Path file) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "EXTRA");
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.enforceForeignKeys(true);
        config.setBusyTimeout(30_000);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        SQLiteDataSource sqlite = new SQLiteDataSource(config);
        sqlite.setUrl("jdbc:sqlite:" + file.toUri());
        source = sqlite;
    }

    public Database(Settings.Postgres server) {
        file = null;
        HikariDataSource pool = new HikariDataSource();
        pool.setDriverClassName("org.postgresql.Driver");
        pool.setJdbcUrl(server.url());
        pool.setUsername(server.user());
        pool.setPassword(server.password());
        pool.setConnectionTimeout(3000);
        pool.setValidationTimeout(1000);
        pool.setInitializationFailTimeout(-1);
        pool.setMinimumIdle(0);
        Map.of("socketTimeout", "60", "logServerErrorDetail", "false").forEach(pool::addDataSourceProperty);
        source = pool;
    }

    /** False until something has been stored, so that commands which only read need create no file. */
    public boolean exists() {
        return file == null || Files.exists(file);
    }

    /** For commands that would otherwise copy an empty database and call it a success. */
    public Database existing() {
        if (!exists()) {
            throw FoliarException.setup("There is no " + file + ". Is FOLIAR_HOME as the server has it?");
        }
        return this;
    }

    public <T> T read(Function<Handle, T> work) {
        try {
            return jdbi().withHandle(work::apply);
        } catch (JdbiException e) {
            throw failure(e);
        }
    }

    public <T> T write(Function<Handle, T> work) {
        return read(handle -> handle.inTransaction(work::apply));
    }

    /** A whole copy, as of one moment, while others go on using the database. */
    public void backUp(Path target) throws IOException {
        if (file == null) {
            throw FoliarException.invalid("Back up PostgreSQL with pg_dump: see docs/operating.md.");
        }
        createPrivate(target);
        try {
            read(handle ->
                    handle.execute("VACUUM INTO ?", target.toAbsolutePath().toString()));
        } catch (FoliarException e) {
            Files.delete(target);
            throw e;
        }
    }

    /** A new file that only its owner can read. */
    public static Path createPrivate(Path file) throws IOException {
        return Files.createFile(
                file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    private Jdbi jdbi() {
        Jdbi ready = jdbi;
        return ready == null ? open() : ready;
    }

    private synchronized Jdbi open() {
        if (jdbi == null) {
            create();
            try {
                Flyway.configure(Database.class.getClassLoader())
                        .dataSource(source)
                        .locations("classpath:db")
                        .failOnMissingLocations(true)
                        .ignoreMigrationPatterns(new String[] {"*:pending"})
                        .load()
                        .migrate();
            } catch (FlywayValidateException e) {
                throw FoliarException.setup(
                        "The database was written by a later Foliar. Upgrade, or restore a backup.");
            } catch (FlywayException e) {
                throw failure(e);
            }
            jdbi = Jdbi.create(source).registerArgument(new Text());
        }
        return jdbi;
    }

    private void create() {
        try {
            if (file != null && !Files.exists(file)) {
                Files.createDirectories(file.toAbsolutePath().getParent());
                createPrivate(file);
            }
        } catch (IOException e) {
            if (!exists()) {
                throw FoliarException.setup("Cannot create " + file, e);
            }
        }
    }

    private static FoliarException failure(RuntimeException thrown) {
        SQLException cause = ExceptionUtils.throwableOfType(thrown, SQLException.class);
        return new FoliarException(
                FoliarException.Code.UNAVAILABLE,
                "The database " + (cause == null ? "is not Foliar's, and is not empty" : trouble(cause)) + ".");
    }

    private static String trouble(SQLException failure) {
        // SQLite has result codes, and PostgreSQL has states.
        String code = failure instanceof SQLiteException sqlite
                ? String.valueOf(sqlite.getResultCode().code & 0xff)
                : requireNonNullElse(failure.getSQLState(), "08");
        return switch (code) {
            case "10", "13", "53100" -> "cannot be written. Its disk may be full";
            case "8", "14", "25006", "42501" -> "may not be written by this user";
            case "11", "26" -> "is damaged. Restore it from a backup";
            case "5" -> "is locked by another program";
            case "28000", "28P01" -> "refused the user or the password";
            case "3D000" -> "does not exist on its server";
            default ->
                code.startsWith("08") || code.startsWith("57") ? "cannot be reached" : "failed with code " + code;
        };
    }

    /** PostgreSQL's text cannot hold a NUL, so neither database is given one. */
    private static final class Text extends AbstractArgumentFactory<String> {
        Text() {
            super(Types.VARCHAR);
        }

        @Override
        protected Argument build(String value, ConfigRegistry config) {
            return (position, statement, _) -> statement.setString(position, value.replace('\0', '\uFFFD'));
        }
    }

    @Override
    public void close() {
        if (source instanceof HikariDataSource pool) {
            pool.close();
        }
    }
}
