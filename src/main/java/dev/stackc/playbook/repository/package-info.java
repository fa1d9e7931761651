/** An Ansible repository's settings, and the places where Ansible looks for its files. */
@Internal
@NullMarked
package dev.stackc.playbook.repository;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
