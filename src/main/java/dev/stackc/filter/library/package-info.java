/** Finds a filter, test, lookup or function by name, among all families. */
@Internal
@NullMarked
package dev.stackc.filter.library;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
