package dev.stackc.playbook.state;

import dev.stackc.template.RenderContext;
import dev.stackc.template.RunLookups;
import dev.stackc.vars.MergingTier;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The variables and the search path that a task had when it ran, for asking about them afterwards. */
public record TaskView(List<Tier> tiers, List<Path> searchPath, HostFiles files, RunLookups lookups) {
    /** With the play's search path, files and lookups in place of a context's own. */
    public RenderContext applyTo(RenderContext base) {
        List<Path> folders = new ArrayList<>(searchPath);
        folders.addAll(base.searchPath());
        return new RenderContext(
                base.variables(),
                base.sandbox().under(files),
                folders,
                base.filterFiles(),
                base.outputs(),
                base.vault(),
                base.trace(),
                base.budget(),
                lookups);
    }

    /** No later task changes what this one shows. */
    public TaskView frozen() {
        List<Tier> kept = new ArrayList<>(tiers.size());
        for (Tier tier : tiers) {
            if (tier instanceof MergingTier merging && merging.tier() instanceof Assignments assignments) {
                kept.add(new MergingTier(assignments.snapshot()));
            } else {
                kept.add(tier instanceof Assignments assignments ? assignments.snapshot() : tier);
            }
        }
        return new TaskView(kept, searchPath, files, lookups);
    }
}
