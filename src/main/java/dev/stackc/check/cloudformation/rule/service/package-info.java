/** The rules of single services. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
