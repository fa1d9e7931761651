/** The rules of user data as a whole. */
@Internal
@NullMarked
package dev.stackc.check.userdata.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
