package dev.stackc.review.diff;

import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.packaging.Uploads;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.cloudformation.CloudFormation;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * A target as one side of a comparison has it.
 *
 * @param files the outputs, by path
 * @param modes the permission bits that the project asks for, by path
 * @param stacks the whole stacks among the outputs, by the path of their template
 */
public record TargetState(Map<String, SourceFile> files, Map<String, Integer> modes, Map<String, StackInputs> stacks) {
    /** A target that is yet to be added, or has been removed. */
    public static final TargetState ABSENT = new TargetState(Map.of(), Map.of(), Map.of());

    public static TargetState of(Compilation compilation) {
        Map<String, SourceFile> files = new LinkedHashMap<>();
        Map<String, Integer> modes = new LinkedHashMap<>();
        for (Artifact artifact : compilation.artifacts()) {
            files.put(artifact.path(), artifact.content());
            if (artifact.mode() != null) {
                modes.put(artifact.path(), artifact.mode());
            }
        }
        Map<String, StackInputs> stacks = new LinkedHashMap<>();
        for (StackInputs stack : compilation.stacks().inputs()) {
            boolean uploads = stack.complete() && stack.platform() instanceof CloudFormation;
            stacks.put(stack.template().name(), uploads ? Uploads.withHashes(compilation, stack) : stack);
        }
        return new TargetState(files, modes, stacks);
    }

    /** With each stack changed. */
    public TargetState withStacks(BiFunction<String, StackInputs, StackInputs> change) {
        Map<String, StackInputs> changed = new LinkedHashMap<>(stacks);
        changed.replaceAll(change);
        return new TargetState(files, modes, changed);
    }
}
