/** Python's regular expressions, translated for {@code java.util.regex} and bounded in the steps that they may take. */
@NullMarked
package dev.stackc.filter.regex;

import org.jspecify.annotations.NullMarked;
