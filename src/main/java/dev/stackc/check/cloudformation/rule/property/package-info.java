/** The rules of properties. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
