/** What is reported of policies themselves. */
@Internal
@NullMarked
package dev.stackc.policy.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
