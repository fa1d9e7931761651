/** The checks of Heat templates and environments. */
@NullMarked
package dev.stackc.check.heat;

import org.jspecify.annotations.NullMarked;
