/** The {@code jinja} engine: Jinja as ansible-core 2.20 runs it, by lexer, parser, immutable tree and evaluator. */
@Internal
@NullMarked
package dev.stackc.template.jinja;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
