/** The commands and report formats: the only code that prints or exits. */
@Internal
@NullMarked
package dev.stackc.cli;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
