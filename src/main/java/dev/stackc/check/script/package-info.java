/** The checks of shell scripts, in user data or in files of their own. */
@Internal
@NullMarked
package dev.stackc.check.script;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
