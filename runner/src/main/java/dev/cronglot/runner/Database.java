package dev.cronglot.runner;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.cronglot.runner.cluster.DatabaseUrl;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** The connections to the cluster's PostgreSQL, and its one table, whose columns are db-scheduler's. */
final class Database {
    static final String TABLE = "cronglot_jobs";

    // Two sessions that create a table at once collide, even with IF NOT EXISTS. The lock's number spells "cronglot".
    private static final String CREATE = """
            select pg_advisory_xact_lock(7165912498748485492);
            create table if not exists cronglot_jobs (
              task_name text not null,
              task_instance text not null,
              task_data bytea,
              execution_time timestamp with time zone not null,
              picked boolean not null,
              picked_by text,
              last_success timestamp with time zone,
              last_failure timestamp with time zone,
              consecutive_failures int,
              last_heartbeat timestamp with time zone,
              version bigint not null,
              priority smallint,
              primary key (task_name, task_instance));
            create index if not exists cronglot_jobs_execution_time on cronglot_jobs (execution_time)
            """;

    private final DatabaseUrl url;
    private final HikariDataSource pool;

    Database(DatabaseUrl url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url.reveal());
        config.setMaximumPoolSize(8);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(1000);
        config.setInitializationFailTimeout(-1);
        // Without these, a network that drops packets would hang a node instead of failing it.
        config.addDataSourceProperty("connectTimeout", "3");
        config.addDataSourceProperty("socketTimeout", "8");
        config.addDataSourceProperty("ApplicationName", "cronglot");
        this.url = url;
        this.pool = new HikariDataSource(config);
    }

    DataSource source() {
        return pool;
    }

    /** Creates the table if it is missing. A role that may only use a table made for it never tries. */
    void ensureTable() throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            try (ResultSet found = statement.executeQuery("select to_regclass('" + TABLE + "')")) {
                if (found.next() && found.getString(1) != null) {
                    return;
                }
            }
            connection.setAutoCommit(false);
            statement.execute(CREATE);
            connection.commit();
        }
    }

    /** Throws if waiting will not help: a wrong password, no such database, or no right to create the table. */
    void rejectIfPermanent(SQLException e) throws IOException {
        String state = String.valueOf(e.getSQLState());
        if (state.startsWith("28") || state.startsWith("3") || state.startsWith("42") || state.equals("08004")) {
            String advice = state.equals("42501")
                    ? "; its role needs the right to connect, and to create the table " + TABLE
                    : "";
            throw new IOException(url + " refuses this runner: " + describe(e) + advice);
        }
    }

    /** The cause in the driver's words, less any password. */
    String describe(Throwable failure) {
        Throwable cause = failure;
        for (Throwable inner = failure; inner != null; inner = inner.getCause()) {
            cause = inner instanceof SQLException ? inner : cause;
        }
        // The first line has the cause; the others add details such as a position in our own SQL.
        return url.redact(String.valueOf(cause.getMessage())).split("\n", 2)[0];
    }

    void close() {
        pool.close();
    }
}
