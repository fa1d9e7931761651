package dev.stackc.project;

import dev.stackc.document.ScalarNode;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code inputs:}: another target's outputs as a variable. Both parts may be templates.
 *
 * @param file where {@code outputs --save} keeps them for offline commands
 */
public record Input(
        ScalarNode name, ScalarNode from, @Nullable ScalarNode file) {}
