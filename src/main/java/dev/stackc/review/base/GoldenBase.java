package dev.stackc.review.base;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.project.Project;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.golden.DeploymentRecord;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Comparison;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The project as its golden files have it. */
final class GoldenBase implements Base {
    private final Project project;
    private final GoldenFolder golden;
    private @Nullable Map<String, Map<String, SourceFile>> orphans;

    GoldenBase(Compiler compiler) {
        this.project = compiler.project();
        this.golden = GoldenFolder.of(compiler);
    }

    private Map<String, Map<String, SourceFile>> orphans() {
        if (orphans == null) {
            orphans = golden.orphans(project);
        }
        return orphans;
    }

    @Override
    public List<String> removed() {
        return List.copyOf(orphans().keySet());
    }

    @Override
    public Comparison compare(Compilation compilation) {
        String target = compilation.target().name();
        Map<String, SourceFile> files = golden.read(target);
        TargetState now = project.version() >= 2 ? DeploymentRecord.recorded(compilation) : TargetState.of(compilation);
        return Comparison.of(
                target, "golden/" + target, golden.state(files, now), now, true, !golden.isWhole(files, now));
    }

    @Override
    public Comparison removal(String target) {
        return Comparison.of(
                target,
                "golden/" + target,
                golden.state(orphans().getOrDefault(target, Map.of()), TargetState.ABSENT),
                TargetState.ABSENT,
                false,
                false);
    }

    @Override
    public void close() {}
}
