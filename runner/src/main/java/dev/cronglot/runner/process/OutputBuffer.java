package dev.cronglot.runner.process;

/** Takes a process's output as it is read, and hands it on line by line. */
interface OutputBuffer {
    /** A longer line is handed on in pieces. */
    int LONGEST_LINE = 16_384;

    void add(byte[] bytes);

    /** Hands on a last line that has no line feed. */
    void flush();
}
