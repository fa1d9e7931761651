/** Users' own rules: read from YAML, and asked of the resolved stack. */
@Internal
@NullMarked
package dev.stackc.policy;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
