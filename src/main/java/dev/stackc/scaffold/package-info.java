/** Starts a project: from a small sample, or from an existing Ansible role. */
@Internal
@NullMarked
package dev.stackc.scaffold;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
