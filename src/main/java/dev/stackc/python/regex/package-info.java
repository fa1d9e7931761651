/** Python's regular expressions, translated for {@code java.util.regex} and bounded in the steps that they may take. */
@Internal
@NullMarked
package dev.stackc.python.regex;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
