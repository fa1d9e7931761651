/** What every template engine is given, and what it records beside its text. */
@NullMarked
package dev.stackc.template;

import org.jspecify.annotations.NullMarked;
