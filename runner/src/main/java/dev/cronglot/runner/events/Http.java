package dev.cronglot.runner.events;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The JDK's HTTP server, set up as the metrics and the playground both need it. */
public final class Http {
    private Http() {}

    /** A server that is not yet started. The message of a failure is fit to show. */
    public static HttpServer listen(InetSocketAddress address) throws IOException {
        // The server has no other way to be told: no delay for small replies, and limits for a client that stalls or
        // floods.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        System.setProperty("sun.net.httpserver.maxRspTime", "30");
        System.setProperty("jdk.httpserver.maxConnections", "200");
        try {
            HttpServer server = HttpServer.create(address, 0);
            ThreadPoolExecutor threads = new ThreadPoolExecutor(
                    1, Integer.MAX_VALUE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), Http::daemon);
            // When the machine has no more threads to give, health must still be able to say so.
            threads.prestartCoreThread();
            server.setExecutor(threads);
            return server;
        } catch (BindException e) {
            boolean inUse = String.valueOf(e.getMessage()).contains("in use");
            throw new IOException(
                    inUse
                            ? "port " + address.getPort() + " is in use; choose another"
                            : "cannot listen on " + address.getHostString() + ":" + address.getPort() + ": "
                                    + e.getMessage(),
                    e);
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "cronglot-http");
        thread.setDaemon(true);
        return thread;
    }

    public static String url(HttpServer server) {
        String host = server.getAddress().getAddress().getHostAddress();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort() + "/";
    }

    public static void reply(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        try (exchange) {
            boolean head = exchange.getRequestMethod().equals("HEAD");
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.sendResponseHeaders(status, head ? -1 : body.length);
            exchange.getResponseBody().write(body, 0, head ? 0 : body.length);
        }
    }
}
