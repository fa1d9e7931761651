/** The facts about AWS's resource types. */
@Internal
@NullMarked
package dev.stackc.stack.cloudformation.catalog;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
