/** The one walker of JSON Schemas, for every catalog. */
@Internal
@NullMarked
package dev.stackc.schema;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
