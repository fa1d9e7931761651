/** What an editor may ask about a place in a file, answered from compiled targets. */
@Internal
@NullMarked
package dev.stackc.lsp.assist;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
