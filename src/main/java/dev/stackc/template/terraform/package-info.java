/** The {@code terraform} engine: the language of {@code templatefile}, and {@code .tfvars} files. */
@Internal
@NullMarked
package dev.stackc.template.terraform;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
