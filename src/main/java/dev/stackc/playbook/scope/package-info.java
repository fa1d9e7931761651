/** The variables of a task, in Ansible's order of precedence. */
@Internal
@NullMarked
package dev.stackc.playbook.scope;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
