/** {@code stackc.yaml} as records whose parts keep their positions. */
@NullMarked
package dev.stackc.project;

import org.jspecify.annotations.NullMarked;
