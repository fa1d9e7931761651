/** The syntax of yaql expressions. */
@Internal
@NullMarked
package dev.stackc.check.heat.yaql;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
