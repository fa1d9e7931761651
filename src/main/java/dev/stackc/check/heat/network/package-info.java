/** Addresses, ranges and routers. */
@Internal
@NullMarked
package dev.stackc.check.heat.network;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
