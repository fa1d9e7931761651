/** Users' JSON Schemas, for outputs and for variables. */
@NullMarked
package dev.stackc.check.schema;

import org.jspecify.annotations.NullMarked;
