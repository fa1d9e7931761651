/** The rules of resources of any type. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
