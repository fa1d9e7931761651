/** YAML, JSON and INI as immutable trees with positions. */
@Internal
@NullMarked
package dev.stackc.document;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
