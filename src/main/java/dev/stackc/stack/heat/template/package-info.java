/** A HOT template as it is written, and the faults of its form. */
@Internal
@NullMarked
package dev.stackc.stack.heat.template;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
