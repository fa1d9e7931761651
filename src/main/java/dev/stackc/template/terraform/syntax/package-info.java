/** HCL's native syntax: templates, expressions and attribute files, read into immutable trees. */
@Internal
@NullMarked
package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
