package dev.stackc.review.baseline;

import dev.stackc.check.review.BaselineStale;
import dev.stackc.check.suite.Rules;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Placement;
import dev.stackc.project.Project;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A baseline during one run of {@code check}: what it recorded, and what the targets have shown since. Not shared. */
public final class Baseline {
    private final Project project;
    private final Map<FindingKey, BaselineFile.Recorded> recorded;
    private final boolean updating;
    private final Set<String> fixedRules = new HashSet<>();
    private final Map<FindingKey, Integer> seen = new HashMap<>();

    /** The targets of which all findings are known, so that an entry without one is stale. */
    private final Set<String> fullyChecked = new HashSet<>();

    private int heldBack;

    /** A null file is an empty baseline. While it is updated, it holds back all that it can record. */
    public Baseline(Project project, @Nullable SourceFile file, boolean updating) {
        this.project = project;
        this.recorded = file == null ? Map.of() : BaselineFile.read(file);
        this.updating = updating;
        for (Rule rule : Rules.all()) {
            if (!rule.isAdjustable()) {
                fixedRules.add(rule.id());
            }
        }
    }

    /** The target's findings that are not held back. */
    public List<Diagnostic> sift(Compilation compilation) {
        String target = compilation.target().name();
        // Without its errors, a target that rendered nothing would pass, and --update would remove its golden files.
        boolean stopped = compilation.failed() && compilation.artifacts().isEmpty();
        boolean whole = !stopped;
        List<Diagnostic> left = new ArrayList<>();
        for (Diagnostic finding : compilation.diagnostics()) {
            boolean fixed = fixedRules.contains(finding.rule());
            whole &= !(fixed && finding.isError());
            if (fixed
                    || (stopped && finding.isError())
                    || Rules.isEnforced(finding)
                    || !holdsBack(FindingKey.of(target, finding))) {
                left.add(finding);
            }
        }
        if (whole) {
            fullyChecked.add(target);
        }
        return left;
    }

    /** The same for findings between targets, each of which names the one that it counts for. */
    public List<Diagnostic> sift(List<Diagnostic> findings) {
        List<Diagnostic> left = new ArrayList<>(findings);
        left.removeIf(finding -> !fixedRules.contains(finding.rule())
                && holdsBack(FindingKey.of(Objects.requireNonNull(finding.target()), finding)));
        return left;
    }

    private boolean holdsBack(FindingKey finding) {
        BaselineFile.Recorded entry = recorded.get(finding);
        int count = seen.merge(finding, 1, Integer::sum);
        boolean held = updating || (entry != null && count <= entry.count());
        heldBack += held ? 1 : 0;
        return held;
    }

    public int heldBack() {
        return heldBack;
    }

    /** A warning for each entry that no longer applies. */
    public List<Diagnostic> stale() {
        Map<String, Target> targets = targets();
        List<Diagnostic> stale = new ArrayList<>();
        recorded.forEach((finding, entry) -> {
            Target target = targets.get(finding.target());
            int count = seen.getOrDefault(finding, 0);
            if (count < entry.count() && (target == null || fullyChecked.contains(finding.target()))) {
                String cause = target == null
                        ? "there is no target " + Wording.quote(finding.target())
                        : finding.rule() + " is found " + (count == 0 ? "no more" : "less often") + " in "
                                + finding.file();
                List<Diagnostic> warning = List.of(
                        Diagnostic.of(BaselineStale.RULE, entry.place(), "this entry no longer applies: " + cause)
                                .note("--update-baseline removes it"));
                stale.addAll(target == null ? warning : Placement.place(target, warning));
            }
        });
        return stale;
    }

    /** The file with today's findings. A target that was not checked to its end keeps its entries. */
    public String updatedText() {
        Set<String> targets = targets().keySet();
        Map<FindingKey, Integer> counts = new HashMap<>(seen);
        recorded.forEach((finding, entry) -> {
            if (targets.contains(finding.target()) && !fullyChecked.contains(finding.target())) {
                counts.merge(finding, entry.count(), Math::max);
            }
        });
        return BaselineFile.write(counts);
    }

    private Map<String, Target> targets() {
        Map<String, Target> targets = new HashMap<>();
        project.targets().forEach(target -> targets.put(target.name(), target));
        return targets;
    }
}
