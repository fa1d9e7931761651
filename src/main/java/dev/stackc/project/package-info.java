/** {@code stackc.yaml} as records whose parts keep their positions. */
@Internal
@NullMarked
package dev.stackc.project;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
