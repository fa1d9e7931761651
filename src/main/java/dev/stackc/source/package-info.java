/** Files, spans, source maps and diagnostics: where a text came from, and what is wrong with it. */
@Internal
@NullMarked
package dev.stackc.source;

import org.jspecify.annotations.NullMarked;
