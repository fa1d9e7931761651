/** The lookups that need no network and run no program, and the functions that call them. */
@Internal
@NullMarked
package dev.stackc.filter.lookup;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
