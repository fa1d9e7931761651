/** The rules of YAML and JSON documents of any kind. */
@Internal
@NullMarked
package dev.stackc.document.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
