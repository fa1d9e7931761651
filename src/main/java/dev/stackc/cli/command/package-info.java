/** The commands that compile or start a project, and the list of all commands. */
@Internal
@NullMarked
package dev.stackc.cli.command;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
