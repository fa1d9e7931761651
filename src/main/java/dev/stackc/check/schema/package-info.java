/** Users' JSON Schemas, for outputs and for variables. */
@Internal
@NullMarked
package dev.stackc.check.schema;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
