/** Puts the kinds together: the validator of each, and the list of all rules. */
@Internal
@NullMarked
package dev.stackc.check.suite;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
