/** The {@code jinja} engine: Jinja as ansible-core 2.20 runs it, by lexer, parser, immutable tree and evaluator. */
@NullMarked
package dev.stackc.template.jinja;

import org.jspecify.annotations.NullMarked;
