/** The parts of Python that templates reach: attributes, methods and string formatting. */
@Internal
@NullMarked
package dev.stackc.python;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
