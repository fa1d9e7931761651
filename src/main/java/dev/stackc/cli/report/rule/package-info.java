/** The rules, as text for a terminal and as the manual's page. */
@Internal
@NullMarked
package dev.stackc.cli.report.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
