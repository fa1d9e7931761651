/** What a stack's environment files say together. */
@Internal
@NullMarked
package dev.stackc.stack.heat.environment;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
