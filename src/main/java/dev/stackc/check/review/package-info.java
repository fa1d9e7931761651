/** The rules that comparing with golden files and exploring report. */
@Internal
@NullMarked
package dev.stackc.check.review;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
