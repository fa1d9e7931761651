/** User data inside a cloud's resources. */
@Internal
@NullMarked
package dev.stackc.check.userdata;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
