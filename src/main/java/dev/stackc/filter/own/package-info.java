/** The filters and functions that stackc adds to Ansible's. */
@Internal
@NullMarked
package dev.stackc.filter.own;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
