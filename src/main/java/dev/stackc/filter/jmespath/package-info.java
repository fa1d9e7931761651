/** The {@code json_query} filter: JMESPath over our values, with the answers of Python's library. */
@Internal
@NullMarked
package dev.stackc.filter.jmespath;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
