/** What Heat and CloudFormation have in common: the interface of a cloud, and what passes through it. */
@Internal
@NullMarked
package dev.stackc.deploy;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
