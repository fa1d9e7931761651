/** Plays, roles, blocks and tasks as they are loaded, with static imports in place. */
@Internal
@NullMarked
package dev.stackc.playbook.model;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
