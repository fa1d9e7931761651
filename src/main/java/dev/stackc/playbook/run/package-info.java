/** The order of a run: plays, batches, blocks, includes, loops and handlers. */
@Internal
@NullMarked
package dev.stackc.playbook.run;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
