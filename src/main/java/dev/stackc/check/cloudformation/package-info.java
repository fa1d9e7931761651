/** The checks of AWS CloudFormation templates. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
