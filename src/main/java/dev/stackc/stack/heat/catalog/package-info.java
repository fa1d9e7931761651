/** The facts about Heat's own resource types. */
@Internal
@NullMarked
package dev.stackc.stack.heat.catalog;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
