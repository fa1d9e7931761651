/** A CloudFormation template as it is written. */
@Internal
@NullMarked
package dev.stackc.stack.cloudformation.template;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
