/** The outcome of a command, and the forms in which it is printed. */
@Internal
@NullMarked
package dev.stackc.cli.report;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
