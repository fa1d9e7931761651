/** What a command takes, and what was typed. */
@Internal
@NullMarked
package dev.stackc.cli.args;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
