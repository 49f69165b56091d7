package dev.cronglot.cli.playground;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cronglot.answers.Answer;
import dev.cronglot.answers.Failure;
import dev.cronglot.answers.FailureCode;
import dev.cronglot.cli.terminal.Terminal;
import dev.cronglot.runner.events.Http;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The playground's server, on loopback. It only reads, keeps no state, and takes everything in the query. */
public final class Playground implements AutoCloseable {
    // Room for two expressions of the greatest length with every character escaped.
    private static final int LONGEST_QUERY = 32_768;

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private static final Map<String, String> FILES = Map.of(
            "/", "text/html",
            "/style.css", "text/css",
            "/app.js", "text/javascript",
            "/view.js", "text/javascript",
            "/gallery.js", "text/javascript",
            "/icon.svg", "image/svg+xml");

    private final HttpServer server;
    private final Clock clock;

    public Playground(int port, Clock clock) throws IOException {
        this.clock = clock;
        this.server = Http.listen(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        server.createContext("/", this::handle);
        server.start();
    }

    public String url() {
        return Http.url(server);
    }

    private void handle(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Security-Policy", POLICY);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "no-referrer");
        headers.set("Cache-Control", "no-store");
        String path = exchange.getRequestURI().getPath();
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        // Another site can point a name of its own at this address, but cannot make the browser send ours.
        if (!String.valueOf(exchange.getRequestHeaders().getFirst("Host"))
                .matches("(?i)(localhost|127\\.0\\.0\\.1|\\[::1]|\\[0:0:0:0:0:0:0:1])(:\\d+)?")) {
            reply(exchange, 403, Failure.wrongCall("the playground answers only as localhost or 127.0.0.1"));
        } else if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            headers.set("Allow", "GET, HEAD");
            reply(exchange, 405, Failure.wrongCall("the playground takes only GET"));
        } else if (query.length() > LONGEST_QUERY) {
            reply(exchange, 414, Failure.wrongCall("the query is longer than " + LONGEST_QUERY + " characters"));
        } else if (FILES.containsKey(path)) {
            try (InputStream file =
                    Playground.class.getResourceAsStream(path.equals("/") ? "index.html" : path.substring(1))) {
                Http.reply(exchange, 200, FILES.get(path), file.readAllBytes());
            }
        } else {
            api(exchange, path, query);
        }
    }

    private void api(HttpExchange exchange, String path, String query) throws IOException {
        try {
            Answer answer = new Api(query, clock).answer(path);
            reply(
                    exchange,
                    answer == null ? 404 : answer instanceof Failure ? 400 : 200,
                    answer == null ? Failure.wrongCall("there is no such page") : answer);
        } catch (Failure failure) {
            reply(exchange, 400, failure);
        } catch (RuntimeException bug) {
            reply(
                    exchange,
                    500,
                    Failure.of(FailureCode.INTERNAL, "this is a fault in cronglot, and not in the call: " + bug));
        }
    }

    private static void reply(HttpExchange exchange, int status, Answer answer) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Terminal out = new Terminal(body, false);
        out.json(answer);
        out.flush();
        Http.reply(exchange, status, "application/json", body.toByteArray());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
