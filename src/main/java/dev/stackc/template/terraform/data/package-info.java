/** Terraform's values and types, with its conversions and its arithmetic. */
@NullMarked
package dev.stackc.template.terraform.data;

import org.jspecify.annotations.NullMarked;
