/** The commands and report formats: the only code that prints or exits. */
@NullMarked
package dev.stackc.cli;

import org.jspecify.annotations.NullMarked;
