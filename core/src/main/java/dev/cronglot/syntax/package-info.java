/** What editors and linters need, and dialects of your own: start at {@link dev.cronglot.syntax.SyntaxTree} or {@link dev.cronglot.syntax.Grammar}. */
@NullMarked
package dev.cronglot.syntax;

import org.jspecify.annotations.NullMarked;
