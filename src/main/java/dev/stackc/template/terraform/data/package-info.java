/** Terraform's values and types, with its conversions and its arithmetic. */
@Internal
@NullMarked
package dev.stackc.template.terraform.data;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
