/** The one evaluator of Heat templates. */
@Internal
@NullMarked
package dev.stackc.stack.heat;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
