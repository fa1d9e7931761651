/** The checks of Ansible inventories, in INI and YAML. */
@Internal
@NullMarked
package dev.stackc.check.inventory;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
