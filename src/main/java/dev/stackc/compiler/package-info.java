/** Target in, artifacts and diagnostics out: the Java API that the command line itself uses. */
@NullMarked
package dev.stackc.compiler;

import org.jspecify.annotations.NullMarked;
