/** The rules of a template's sections. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
