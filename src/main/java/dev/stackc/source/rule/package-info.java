/** The rules of projects, variables and templates that leave nothing to go on with. */
@Internal
@NullMarked
package dev.stackc.source.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
