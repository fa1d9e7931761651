/** HCL's native syntax: templates, expressions and attribute files, read into immutable trees. */
@NullMarked
package dev.stackc.template.terraform.syntax;

import org.jspecify.annotations.NullMarked;
