/** Starts a project: from a small sample, or from an existing Ansible role. */
@NullMarked
package dev.stackc.scaffold;

import org.jspecify.annotations.NullMarked;
