/**
 * The questions that cronglot answers, and each answer as JSON. The command line and the playground share them, so
 * nothing here touches a terminal, a file or the network.
 */
@NullMarked
package dev.cronglot.answers;

import org.jspecify.annotations.NullMarked;
