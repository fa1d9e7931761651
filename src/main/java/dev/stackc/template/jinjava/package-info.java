/** The {@code jinjava} engine: HubSpot's Jinjava, with our variables, filters, confinement and diagnostics. */
@NullMarked
package dev.stackc.template.jinjava;

import org.jspecify.annotations.NullMarked;
