package dev.cronglot.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A server of the machine's own PostgreSQL, on loopback, in a folder that is deleted when it is closed. */
public final class Postgres implements AutoCloseable {
    private final Path programs = programs();
    private final Path folder = Files.createTempDirectory("postgres");
    private final String data = folder.resolve("data").toString();
    private final int port;
    private boolean running;

    private Postgres() throws IOException {
        // PostgreSQL refuses to run as root, so its own user must be able to write here.
        if (Prerequisites.isRoot()) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    /** A running server with an empty database. Any password is accepted. */
    public static Postgres create() throws IOException {
        Postgres server = new Postgres();
        server.run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", server.data);
        server.start();
        return server;
    }

    /** A running server that replicates this one. */
    public Postgres createStandby() throws IOException {
        Postgres standby = new Postgres();
        run("pg_basebackup", "-h", "127.0.0.1", "-p", "" + port, "-U", "postgres", "-RN", "-cfast", "-D", standby.data);
        standby.start();
        return standby;
    }

    public void start() {
        start(Map.of());
    }

    /** Starts the server with more variables in its environment. */
    public void start(Map<String, String> environment) {
        String options = "-h 127.0.0.1 -p " + port + " -k " + folder;
        run(environment, "pg_ctl", "start", "-w", "-D", data, "-l", data + "/log", "-o", options);
        running = true;
    }

    public void stop() {
        run("pg_ctl", "stop", "-w", "-D", data, "-m", "fast");
        running = false;
    }

    /** Ends the server without a checkpoint, as a crash does. */
    public void crash() {
        run("pg_ctl", "stop", "-w", "-D", data, "-m", "immediate");
        running = false;
    }

    /** Restarts it as a standby that follows nobody, so that it answers but takes no writes. */
    public void demote() throws IOException {
        stop();
        Files.createFile(Path.of(data, "standby.signal"));
        start();
    }

    public void promote() {
        run("pg_ctl", "promote", "-w", "-D", data);
    }

    /** As {@code 127.0.0.1:5432}. */
    public String address() {
        return "127.0.0.1:" + port;
    }

    public String url() {
        return "jdbc:postgresql://" + address() + "/postgres?user=postgres";
    }

    /** Runs SQL as the superuser, and gives the first column of its result, if it has one. */
    public List<String> query(String sql) {
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql)) {
                for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    @Override
    public void close() {
        if (running) {
            crash();
        }
        output(List.of("rm", "-r", folder.toString()));
    }

    private static Path programs() {
        Path programs = Path.of(output(List.of("sh", "-c", "pg_config --bindir 2>/dev/null || true")));
        Prerequisites.require(Files.isExecutable(programs.resolve("initdb")), "PostgreSQL, with pg_config on PATH");
        return programs;
    }

    private void run(String program, String... arguments) {
        run(Map.of(), program, arguments);
    }

    private void run(Map<String, String> environment, String program, String... arguments) {
        List<String> command = new ArrayList<>();
        if (Prerequisites.isRoot()) {
            command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"));
        }
        command.addAll(List.of("env", "LC_ALL=C"));
        environment.forEach((name, value) -> command.add(name + "=" + value));
        Stream.concat(Stream.of(programs.resolve(program).toString()), Stream.of(arguments))
                .forEach(command::add);
        output(command);
    }

    private static String output(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .directory(Path.of("/").toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(command + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
