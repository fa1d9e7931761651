package dev.stackc.review.base;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.review.diff.TargetState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The earlier side of a project's comparison. */
public sealed interface Base extends AutoCloseable permits GoldenBase, RevisionBase {
    /**
     * One target's changes.
     *
     * @param from what the earlier side is called
     * @param status "added", "removed" or "kept"
     * @param blind whether the earlier side holds only the outputs, so that no other change can show
     */
    record Comparison(
            String target,
            String from,
            String status,
            TargetState before,
            TargetState after,
            TargetDiff diff,
            boolean blind) {
        static Comparison of(
                String target, String from, TargetState before, TargetState after, boolean exists, boolean blind) {
            String status = !exists
                    ? "removed"
                    : before.files().isEmpty() && !after.files().isEmpty() ? "added" : "kept";
            return new Comparison(
                    target, from, status, before, after, TargetDiff.between(from, before, target, after), blind);
        }

        public boolean isChange() {
            return !diff.isEmpty() || !status.equals("kept");
        }
    }

    /**
     * The project at a git revision, or its golden files where that is null.
     *
     * @throws Fault where the revision cannot be had, or its project file is wrong
     */
    static Base of(Compiler compiler, Options options, @Nullable String revision) {
        return revision == null ? new GoldenBase(compiler) : RevisionBase.open(compiler, options, revision);
    }

    /** The targets that the project no longer has. */
    List<String> removed();

    /** Throws a fault where the earlier side cannot be read or does not compile. */
    Comparison compare(Compilation compilation);

    /** Of one of {@link #removed}. */
    Comparison removal(String target);

    @Override
    void close();
}
