/** The client of CloudFormation, and of the S3, STS and EC2 calls that a deployment needs. */
@NullMarked
package dev.stackc.deploy.cloudformation;

import org.jspecify.annotations.NullMarked;
