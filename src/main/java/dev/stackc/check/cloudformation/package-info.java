/** The checks of AWS CloudFormation templates. */
@NullMarked
package dev.stackc.check.cloudformation;

import org.jspecify.annotations.NullMarked;
