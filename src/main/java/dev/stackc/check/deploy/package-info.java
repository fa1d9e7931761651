/** The rules that work with a live stack reports. */
@Internal
@NullMarked
package dev.stackc.check.deploy;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
