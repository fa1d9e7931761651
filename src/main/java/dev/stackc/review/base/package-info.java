/** What a project is compared with: its golden files, or itself at a git revision. */
@Internal
@NullMarked
package dev.stackc.review.base;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
