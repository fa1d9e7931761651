/** One command over several targets: which ones, in what order, how many at a time, and the one question. */
@Internal
@NullMarked
package dev.stackc.deploy.rollout;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
