/** Keeping the secrets of a live stack, and ours, out of plans, outputs and drift. */
@Internal
@NullMarked
package dev.stackc.deploy.masking;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
