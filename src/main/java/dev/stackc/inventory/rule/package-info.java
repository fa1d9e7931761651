/** The rules of Ansible inventories. */
@Internal
@NullMarked
package dev.stackc.inventory.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
