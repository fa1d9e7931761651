/** What single services demand beyond any schema. */
@Internal
@NullMarked
package dev.stackc.check.cloudformation.service;

import dev.stackc.source.Internal;
import org.jspecify.annotations.NullMarked;
