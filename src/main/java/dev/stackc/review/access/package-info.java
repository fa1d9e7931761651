/** Finds the ports that a change opens and the permissions that it widens. */
@Internal
@NullMarked
package dev.stackc.review.access;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
