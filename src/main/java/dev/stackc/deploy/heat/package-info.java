/** The client of Keystone and Heat. */
@NullMarked
package dev.stackc.deploy.heat;

import org.jspecify.annotations.NullMarked;
