/** The checks of INI, {@code ec2.ini}, XML and plain YAML. */
@Internal
@NullMarked
package dev.stackc.check.plain;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
