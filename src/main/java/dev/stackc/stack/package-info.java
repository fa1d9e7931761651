/** The resolved model: all that a cloud would be sent, and the resources that it would make of that. */
@Internal
@NullMarked
package dev.stackc.stack;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
