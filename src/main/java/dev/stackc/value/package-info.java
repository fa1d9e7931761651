/** Python's value rules: truth, equality, order, arithmetic and printing. */
@Internal
@NullMarked
package dev.stackc.value;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
