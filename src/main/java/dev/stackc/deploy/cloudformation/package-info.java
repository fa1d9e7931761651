/** The client of CloudFormation, and of the S3, STS and EC2 calls that a deployment needs. */
@Internal
@NullMarked
package dev.stackc.deploy.cloudformation;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
