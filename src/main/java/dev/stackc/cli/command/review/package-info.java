/** The commands that help a reviewer. */
@Internal
@NullMarked
package dev.stackc.cli.command.review;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
