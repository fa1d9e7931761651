/** The rules that resolving a Heat stack reports. */
@Internal
@NullMarked
package dev.stackc.stack.heat.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
