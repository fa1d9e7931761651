/** What all checks share: kinds, the reporter, and the way to neighbouring and embedded documents. Each kind has a subpackage. */
@Internal
@NullMarked
package dev.stackc.check;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
