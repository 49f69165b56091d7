package dev.cronglot.migrate;

/**
 * A unit or a manifest.
 *
 * @param name a file name with no folder, in lower-case ASCII, that no other file of the migration has
 * @param line the line of its job, counted from 1
 * @param text to be saved as UTF-8. It holds the crontab's commands and variables, which may be secrets.
 */
public record GeneratedFile(String name, int line, String text) {}
