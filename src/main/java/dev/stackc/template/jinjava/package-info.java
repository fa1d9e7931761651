/** The {@code jinjava} engine: HubSpot's Jinjava, with our variables, filters, confinement and diagnostics. */
@Internal
@NullMarked
package dev.stackc.template.jinjava;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
