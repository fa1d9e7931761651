/** User data: how a resource puts it together, and what cloud-init makes of its parts. */
@Internal
@NullMarked
package dev.stackc.check.userdata;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
