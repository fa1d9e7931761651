/** What differs between two stacks, by resource and property, and between two texts. */
@NullMarked
package dev.stackc.diff;

import org.jspecify.annotations.NullMarked;
