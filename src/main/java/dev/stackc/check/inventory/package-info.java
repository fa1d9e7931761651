/** The checks of Ansible inventories, in INI and YAML. */
@NullMarked
package dev.stackc.check.inventory;

import org.jspecify.annotations.NullMarked;
