/** The commands that work on live stacks. */
@Internal
@NullMarked
package dev.stackc.cli.command.cloud;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
