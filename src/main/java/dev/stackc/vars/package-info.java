/** Variables: their layers, their lazy values, where each came from, and secrets. */
@Internal
@NullMarked
package dev.stackc.vars;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
