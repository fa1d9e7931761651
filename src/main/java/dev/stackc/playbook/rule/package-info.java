/** The rules of playbooks. */
@Internal
@NullMarked
package dev.stackc.playbook.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
