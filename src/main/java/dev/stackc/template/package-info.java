/** What every template engine is given, and what it records beside its text. */
@Internal
@NullMarked
package dev.stackc.template;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
