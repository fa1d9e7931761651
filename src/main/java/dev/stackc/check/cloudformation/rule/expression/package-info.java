/** The rules of functions and names. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
