/** User data inside a cloud's resources. */
@NullMarked
package dev.stackc.check.userdata;

import org.jspecify.annotations.NullMarked;
