package dev.cronglot.runner.cluster;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.postgresql.Driver;

/** A PostgreSQL JDBC URL, whose passwords are to reach no log and no job. */
public final class DatabaseUrl {
    // The driver logs a URL that it cannot parse, password and all. A logger is forgotten unless it is held.
    private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

    private final String url;
    private final List<String> secrets;

    /** @throws IllegalArgumentException if it is not such a URL; the message does not repeat it */
    public DatabaseUrl(String url) {
        DRIVER_LOG.setLevel(Level.OFF);
        Properties parts = url.matches("[^?]*@.*") ? null : Driver.parseURL(url, null);
        if (parts == null) {
            throw new IllegalArgumentException(
                    "the cluster's URL must look like jdbc:postgresql://HOST/DATABASE?user=NAME&password=SECRET, with %25 for a % and %26 for an & in a value");
        }
        this.url = url;
        this.secrets = Stream.of(parts.getProperty("password"), parts.getProperty("sslpassword"))
                .filter(Objects::nonNull)
                .filter(secret -> !secret.isEmpty())
                .flatMap(secret -> Stream.of(secret, URLEncoder.encode(secret, StandardCharsets.UTF_8)))
                .toList();
    }

    public String reveal() {
        return url;
    }

    /** A short password may be an ordinary word in PATH, so it counts only where it stands as one. */
    public boolean isRevealedBy(String value) {
        return value.contains(url)
                || secrets.stream()
                        .anyMatch(secret -> value.equals(secret)
                                || value.contains("password=" + secret)
                                || value.contains(":" + secret + "@")
                                || (secret.length() >= 12 && value.contains(secret)));
    }

    public String redact(String message) {
        String redacted = message.replace(url, toString());
        for (String secret : secrets) {
            redacted = redacted.replace(secret, "***");
        }
        return redacted;
    }

    @Override
    public String toString() {
        return url.split("\\?", 2)[0];
    }
}
