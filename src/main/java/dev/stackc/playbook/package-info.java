/** An Ansible playbook, run for its variables and files and without its side effects. */
@Internal
@NullMarked
package dev.stackc.playbook;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
