/** The parts of Python that templates reach: attributes, methods and string formatting. */
@NullMarked
package dev.stackc.filter.python;

import org.jspecify.annotations.NullMarked;
