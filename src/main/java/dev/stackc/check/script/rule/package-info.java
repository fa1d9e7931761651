/** The rules of shell scripts. */
@Internal
@NullMarked
package dev.stackc.check.script.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
