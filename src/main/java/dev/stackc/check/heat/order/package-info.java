/** The order in which Heat creates resources, and what races in it. */
@Internal
@NullMarked
package dev.stackc.check.heat.order;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
