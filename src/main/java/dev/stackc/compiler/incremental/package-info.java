/** Keeps a project compiled while its files change, for the language server and check --watch. */
@Internal
@NullMarked
package dev.stackc.compiler.incremental;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
