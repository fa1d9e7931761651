/** The keys that may stand in a resource or in stackc.yaml, from the catalogs. */
@Internal
@NullMarked
package dev.stackc.lsp.keys;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
