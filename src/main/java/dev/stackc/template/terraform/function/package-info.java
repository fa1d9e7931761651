/** Terraform's built-in functions, a file a family. */
@NullMarked
package dev.stackc.template.terraform.function;

import org.jspecify.annotations.NullMarked;
