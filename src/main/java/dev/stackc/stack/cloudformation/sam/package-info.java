/** Writes out the resources that the SAM transform generates. */
@Internal
@NullMarked
package dev.stackc.stack.cloudformation.sam;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
