/** The functions that stackc adds to Ansible's. */
@NullMarked
package dev.stackc.filter.own;

import org.jspecify.annotations.NullMarked;
