/** Paths as Python's {@code os.path} and {@code glob} see them, and the filters and tests on them, inside the sandbox. */
@Internal
@NullMarked
package dev.stackc.filter.path;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
