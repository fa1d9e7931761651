/** The filters, tests and functions of {@code ansible.builtin}, and {@code json_query}. */
@NullMarked
package dev.stackc.filter.ansible;

import org.jspecify.annotations.NullMarked;
