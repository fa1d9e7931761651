/** Jinja's own filters, tests and global functions. */
@NullMarked
package dev.stackc.filter.jinja;

import org.jspecify.annotations.NullMarked;
