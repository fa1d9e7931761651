/** Values against the catalog's schemas. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.value;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
