/** Puts the kinds together: the validator of each, and the list of all rules. */
@NullMarked
package dev.stackc.check.suite;

import org.jspecify.annotations.NullMarked;
