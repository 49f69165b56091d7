package dev.cronglot.runner.dispatch;

/** How a run ended, as far as that decides what a cluster does with its firing. */
public enum Outcome {
    SUCCEEDED,
    FAILED,
    /** Its node ended it for reasons of its own, such as a stop. */
    INTERRUPTED,
    /** Its command was never started, so another node can safely run it. */
    NOT_STARTED
}
