package dev.stackc.review.golden;

import dev.stackc.check.KindDetection;
import dev.stackc.check.suite.Platforms;
import dev.stackc.review.diff.StackFiles;
import dev.stackc.review.diff.TargetState;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A target from golden files that hold only its outputs. All else that its stacks need is taken as it is now. */
final class OutputsOnly {
    private final Map<String, SourceFile> golden;
    private final TargetState now;
    private final Map<SourceFile, String> paths = new HashMap<>();

    private OutputsOnly(Map<String, SourceFile> golden, TargetState now) {
        this.golden = golden;
        this.now = now;
        golden.forEach((path, file) -> paths.put(file, path));
    }

    static TargetState read(Map<String, SourceFile> golden, TargetState now) {
        return new OutputsOnly(golden, now).state();
    }

    private TargetState state() {
        Map<String, StackInputs> stacks = new LinkedHashMap<>();
        golden.forEach((path, file) -> {
            StackInputs current = now.stacks().get(path);
            Platform platform =
                    current != null ? current.platform() : Platforms.of(KindDetection.detect(path, file.text()));
            if (platform != null) {
                StackInputs like = current != null ? current : StackInputs.of(platform, file, (from, written) -> null);
                List<SourceFile> environments = like.environments().stream()
                        .map(this::earlier)
                        .filter(Objects::nonNull)
                        .toList();
                stacks.put(
                        path,
                        new StackInputs(
                                platform,
                                file,
                                (from, written) -> find(from, written, like),
                                environments,
                                like.parameters(),
                                like.settings(),
                                like.complete()));
            }
        });
        Set<SourceFile> nested = new HashSet<>();
        stacks.values()
                .forEach(stack -> stack.platform().attachments(stack, Documents.strict()).stream()
                        .map(Attachment::file)
                        .filter(file -> !stack.template().equals(file))
                        .forEach(nested::add));
        stacks.entrySet()
                .removeIf(stack -> nested.contains(stack.getValue().template())
                        && !now.stacks().containsKey(stack.getKey()));
        return new TargetState(golden, now.modes(), stacks);
    }

    /** The golden file of an output, and any other file itself. */
    private @Nullable SourceFile earlier(SourceFile file) {
        return file.equals(now.files().get(file.name())) ? golden.get(file.name()) : file;
    }

    private @Nullable SourceFile find(SourceFile from, String written, StackInputs current) {
        String path = paths.get(from);
        SourceFile output = path == null ? null : golden.get(StackFiles.beside(path, written));
        SourceFile asNow = path == null ? from : now.files().get(path);
        SourceFile found =
                output != null || asNow == null ? null : current.files().find(asNow, written);
        return found == null ? output : earlier(found);
    }
}
