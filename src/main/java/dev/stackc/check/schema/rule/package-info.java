/** The rules of users' own schemas. */
@Internal
@NullMarked
package dev.stackc.check.schema.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
