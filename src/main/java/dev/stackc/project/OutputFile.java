package dev.stackc.project;

import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.template.EngineName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code files:}.
 *
 * @param path below the target's folder, with forward slashes
 * @param when conditions that must all hold
 * @param mode permission bits
 */
public record OutputFile(
        String path,
        ScalarNode template,
        @Nullable String kind,
        @Nullable EngineName engine,
        @Nullable MapNode vars,
        List<ScalarNode> when,
        @Nullable ScalarNode schema,
        @Nullable Integer mode) {}
