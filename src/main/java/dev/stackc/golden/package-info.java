/** Comparing targets with their golden files, and updating those. */
@NullMarked
package dev.stackc.golden;

import org.jspecify.annotations.NullMarked;
