/** How the properties of Heat's types depend on each other and on other resources. */
@Internal
@NullMarked
package dev.stackc.check.heat.property;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
