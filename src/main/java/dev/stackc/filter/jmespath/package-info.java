/** The {@code json_query} filter: JMESPath over our values, with the answers of Python's library. */
@NullMarked
package dev.stackc.filter.jmespath;

import org.jspecify.annotations.NullMarked;
