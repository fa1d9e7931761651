/** The local code and documents that a CloudFormation template names, each with the hash of its content. */
@Internal
@NullMarked
package dev.stackc.compiler.packaging;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
