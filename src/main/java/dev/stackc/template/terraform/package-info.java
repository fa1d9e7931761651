/** The {@code terraform} engine: the language of {@code templatefile}, and {@code .tfvars} files. */
@NullMarked
package dev.stackc.template.terraform;

import org.jspecify.annotations.NullMarked;
