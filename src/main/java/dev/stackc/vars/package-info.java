/** Variables: their layers, their lazy values, where each came from, and secrets. */
@NullMarked
package dev.stackc.vars;

import org.jspecify.annotations.NullMarked;
