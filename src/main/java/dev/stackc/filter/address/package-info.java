/** The {@code ansible.utils} filters and tests for IP and MAC addresses. */
@Internal
@NullMarked
package dev.stackc.filter.address;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
