/** Ansible inventories: read once, for the checks and for plays. */
@Internal
@NullMarked
package dev.stackc.inventory;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
