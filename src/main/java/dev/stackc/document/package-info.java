/** YAML, JSON and INI as immutable trees with positions. */
@NullMarked
package dev.stackc.document;

import org.jspecify.annotations.NullMarked;
