/** What a run knows of its hosts, files and unknowns. */
@Internal
@NullMarked
package dev.stackc.playbook.state;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
