/** What each module does to variables and files; all others are passed over. */
@Internal
@NullMarked
package dev.stackc.playbook.module;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
