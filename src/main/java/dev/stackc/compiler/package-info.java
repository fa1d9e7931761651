/** Target in, artifacts and diagnostics out: the Java API that the command line itself uses. */
@Internal
@NullMarked
package dev.stackc.compiler;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
