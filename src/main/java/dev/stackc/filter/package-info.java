/** Filters, tests, lookups and global functions, written once against values. They know no engine but {@link dev.stackc.filter.Host}. */
@NullMarked
package dev.stackc.filter;

import org.jspecify.annotations.NullMarked;
