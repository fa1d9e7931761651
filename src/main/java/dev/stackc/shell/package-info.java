/** The grammar of bash and dash: what a shell refuses in a script, and the commands that it finds there. */
@Internal
@NullMarked
package dev.stackc.shell;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
