/** Finds a filter, test, lookup or function by name, among all families. */
@NullMarked
package dev.stackc.filter.library;

import org.jspecify.annotations.NullMarked;
