/** Python's value rules: truth, equality, order, arithmetic and printing. */
@NullMarked
package dev.stackc.value;

import org.jspecify.annotations.NullMarked;
