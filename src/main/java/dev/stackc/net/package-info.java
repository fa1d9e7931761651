/** Addresses and networks. */
@Internal
@NullMarked
package dev.stackc.net;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
