/** The checks of INI, {@code ec2.ini}, XML and plain YAML. */
@NullMarked
package dev.stackc.check.plain;

import org.jspecify.annotations.NullMarked;
