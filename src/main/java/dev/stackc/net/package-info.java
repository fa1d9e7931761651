/** IP addresses and networks, over the IPAddress library. */
@Internal
@NullMarked
package dev.stackc.net;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
