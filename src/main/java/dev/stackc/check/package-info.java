/** What all checks share: kinds, the reporter, and the way to neighbouring and embedded documents. Each kind has a subpackage. */
@NullMarked
package dev.stackc.check;

import org.jspecify.annotations.NullMarked;
