/** The rules of CloudFormation templates. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
