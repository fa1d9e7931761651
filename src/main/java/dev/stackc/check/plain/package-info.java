/** The kinds that belong to no cloud. */
@NullMarked
package dev.stackc.check.plain;

import org.jspecify.annotations.NullMarked;
