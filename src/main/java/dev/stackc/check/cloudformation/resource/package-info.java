/** Resources of any type, and how they depend on each other. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.resource;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
