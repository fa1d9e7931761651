/** The lookups that need no network and run no program, and the functions that call them. */
@NullMarked
package dev.stackc.filter.lookup;

import org.jspecify.annotations.NullMarked;
