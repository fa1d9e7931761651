/** The {@code ansible.utils} filters and tests for IP and MAC addresses. */
@NullMarked
package dev.stackc.filter.address;

import org.jspecify.annotations.NullMarked;
