/** Filters, tests, lookups and global functions, written once against values. They know no engine but {@link dev.stackc.filter.Host}. */
@Internal
@NullMarked
package dev.stackc.filter;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
