/** The top level of a template, and every section but its resources. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.section;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
