package dev.cronglot.internal.parser;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Random;

/** The sequence from which Jenkins draws a job's {@code H} values, one draw for each from left to right. */
final class JobHash {
    private JobHash() {}

    static Random draws(String jobName) {
        try {
            ByteBuffer digest =
                    ByteBuffer.wrap(MessageDigest.getInstance("MD5").digest(jobName.getBytes(StandardCharsets.UTF_8)));
            return new Random(digest.getLong(0) ^ digest.getLong(8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("H needs MD5, which this Java runtime lacks", e);
        }
    }
}
