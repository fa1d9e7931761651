/** The rules of INI, XML and {@code ec2.ini}. */
@Internal
@NullMarked
package dev.stackc.check.plain.rule;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
