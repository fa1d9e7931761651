/** Lists the classes of a usual run, for the launcher's class-data archive. */
@Internal
@NullMarked
package dev.stackc.cli.startup;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
