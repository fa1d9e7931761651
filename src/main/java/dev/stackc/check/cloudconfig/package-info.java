/** The checks of cloud-init's cloud-config. */
@NullMarked
package dev.stackc.check.cloudconfig;

import org.jspecify.annotations.NullMarked;
