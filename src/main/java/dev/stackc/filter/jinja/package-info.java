/** Jinja's own filters, tests and global functions. */
@Internal
@NullMarked
package dev.stackc.filter.jinja;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
