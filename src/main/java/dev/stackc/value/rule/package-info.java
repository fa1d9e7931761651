/** The rules of values that Ansible renders without a word, though hardly anybody means them. */
@Internal
@NullMarked
package dev.stackc.value.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
