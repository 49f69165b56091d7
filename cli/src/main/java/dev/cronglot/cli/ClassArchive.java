package dev.cronglot.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * Keeps the launcher's class archive up to date. Java silently ignores an archive of another jar or JDK, and a shell
 * cannot tell them apart by itself: an upgrade may bring a file whose date is older, or the very same. So each start
 * compares them with a record of the archive's origin, and deletes a stale archive for the launcher to make anew.
 */
final class ClassArchive {
    private static final String PROPERTY = "cronglot.archive";

    private ClassArchive() {}

    /** Notes the jar and the JDK from which the launcher is about to make an archive. */
    static void recordOrigin() throws IOException {
        Files.writeString(Path.of(System.getProperty(PROPERTY) + ".origin"), origin());
    }

    static void deleteIfStale() {
        String archive = System.getProperty(PROPERTY);
        if (archive != null && !isCurrent(archive)) {
            // This fails in a read-only cache, where the launcher could not make another either.
            boolean _ = new File(archive).delete();
        }
    }

    private static boolean isCurrent(String archive) {
        try (InputStream recorded = new FileInputStream(archive + ".origin")) {
            return new String(recorded.readAllBytes(), StandardCharsets.UTF_8).equals(origin());
        } catch (IOException e) {
            return false;
        }
    }

    private static String origin() throws IOException {
        File jar = new File(System.getProperty("java.class.path"));
        File modules = new File(System.getProperty("java.home"), "lib/modules");
        return "jar " + sizeAndDate(jar) + " " + checksum(jar) + "\njdk " + sizeAndDate(modules) + " "
                + System.getProperty("java.vm.version") + "\n";
    }

    private static String sizeAndDate(File file) {
        return file.length() + " " + file.lastModified();
    }

    private static long checksum(File file) throws IOException {
        CRC32 checksum = new CRC32();
        byte[] buffer = new byte[65_536];
        try (InputStream in = new FileInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                checksum.update(buffer, 0, count);
            }
        }
        return checksum.getValue();
    }
}
