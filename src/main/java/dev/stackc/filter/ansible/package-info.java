/** The filters, tests and functions of {@code ansible.builtin}, and {@code json_query}. */
@Internal
@NullMarked
package dev.stackc.filter.ansible;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
