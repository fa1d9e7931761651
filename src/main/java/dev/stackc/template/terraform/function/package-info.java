/** Terraform's built-in functions, a file a family. */
@Internal
@NullMarked
package dev.stackc.template.terraform.function;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
