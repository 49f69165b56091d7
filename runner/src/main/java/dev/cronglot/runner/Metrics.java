package dev.cronglot.runner;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cronglot.runner.events.Http;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Serves {@code /metrics} for Prometheus, and {@code /health}. A job's series outlive reloads, but not the job. */
final class Metrics implements Observer {
    // The label is not "job", which Prometheus uses for the target.
    private static final String LABEL = "name";

    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Counter runs = counter("cronglot_runs", "Runs that were started.");
    private final Counter failures = counter("cronglot_failures", "Runs that failed, timed out or could not start.");
    private final Counter skips = counter("cronglot_skips", "Firings that were not run.");
    private final Gauge lastSuccess = Gauge.builder()
            .name("cronglot_last_success_timestamp_seconds")
            .help("When a run last succeeded.")
            .labelNames(LABEL)
            .withoutExemplars()
            .register(registry);
    private final Histogram duration = Histogram.builder()
            .name("cronglot_duration_seconds")
            .help("How long runs took.")
            .labelNames(LABEL)
            .classicOnly()
            .classicUpperBounds(1, 10, 60, 600, 3600)
            .withoutExemplars()
            .register(registry);
    private final HttpServer server;
    private volatile Map<String, Task> tasks = Map.of();
    private volatile boolean healthy = true;

    Metrics(InetSocketAddress address, Log log) throws IOException {
        GaugeWithCallback.builder()
                .name("cronglot_next_run_timestamp_seconds")
                .help("When the job is next due.")
                .labelNames(LABEL)
                .callback(series -> tasks.forEach((label, task) -> Optional.ofNullable(task.schedule())
                        .flatMap(schedule -> schedule.next(Instant.now()))
                        .ifPresent(next -> series.call((double) next.getEpochSecond(), label))))
                .register(registry);
        server = Http.listen(address);
        server.createContext("/metrics", this::metrics);
        server.createContext(
                "/health",
                exchange -> Http.reply(
                        exchange,
                        healthy ? 200 : 503,
                        "text/plain",
                        (healthy ? "ok\n" : "the database cannot be reached\n").getBytes(StandardCharsets.UTF_8)));
        server.start();
        log.info("metrics", "serving /metrics and /health on " + Http.url(server));
    }

    private Counter counter(String name, String help) {
        return Counter.builder()
                .name(name)
                .help(help)
                .labelNames(LABEL)
                .withoutExemplars()
                .register(registry);
    }

    private void metrics(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", PrometheusTextFormatWriter.CONTENT_TYPE);
            exchange.sendResponseHeaders(200, 0);
            PrometheusTextFormatWriter.create().write(exchange.getResponseBody(), registry.scrape());
        }
    }

    @Override
    public synchronized void follow(List<Task> current) {
        Map<String, Task> byLabel = new HashMap<>();
        current.forEach(task -> byLabel.put(task.label(), task));
        for (String label : tasks.keySet()) {
            if (!byLabel.containsKey(label)) {
                List.of(runs, failures, skips, lastSuccess, duration).forEach(metric -> metric.remove(label));
            }
        }
        byLabel.keySet()
                .forEach(label -> List.of(runs, failures, skips).forEach(counter -> counter.initLabelValues(label)));
        tasks = byLabel;
    }

    @Override
    public synchronized void started(Task task) {
        count(runs, task);
    }

    @Override
    public synchronized void skipped(Task task) {
        count(skips, task);
    }

    @Override
    public synchronized void ended(Task task, boolean success, double seconds) {
        if (!success) {
            count(failures, task);
        }
        if (tasks.containsKey(task.label())) {
            duration.labelValues(task.label()).observe(seconds);
            if (success) {
                lastSuccess.labelValues(task.label()).set(System.currentTimeMillis() / 1000.0);
            }
        }
    }

    private void count(Counter counter, Task task) {
        if (tasks.containsKey(task.label())) {
            counter.labelValues(task.label()).inc();
        }
    }

    @Override
    public void healthy(boolean now) {
        healthy = now;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
