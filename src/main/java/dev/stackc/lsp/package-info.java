/** The language server: the protocol, the open documents, and the thread that checks them. */
@Internal
@NullMarked
package dev.stackc.lsp;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
