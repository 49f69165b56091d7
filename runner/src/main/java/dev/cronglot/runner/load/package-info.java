/** Turns crontab files into tasks, once the files are whole, and gives each task its identity. */
@NullMarked
package dev.cronglot.runner.load;

import org.jspecify.annotations.NullMarked;
