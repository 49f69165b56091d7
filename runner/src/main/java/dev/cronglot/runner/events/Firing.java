package dev.cronglot.runner.events;

import dev.cronglot.runner.load.Task;
import java.time.Instant;

/**
 * One time at which a job is due, whether or not it comes to run.
 *
 * @param run a number that this runner gives to no other firing
 */
public record Firing(Task task, long run, Instant due) {}
