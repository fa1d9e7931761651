/** The one evaluator of CloudFormation templates. */
@Internal
@NullMarked
package dev.stackc.stack.cloudformation;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
