/** The rules between stacks. Their checks need compiled targets, and are in review.estate. */
@Internal
@NullMarked
package dev.stackc.check.estate;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
