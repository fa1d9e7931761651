/** Functions, conditions and the names that they mention. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.expression;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
