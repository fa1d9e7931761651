/** Changes, graphs and explanations as text, Markdown and JSON. */
@Internal
@NullMarked
package dev.stackc.cli.report.review;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
