package dev.stackc.explore;

import dev.stackc.source.Branch;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.Outline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which branches of the template files some combination took. One that can only refuse is not counted. */
public final class Coverage {
    private final Map<Branch, Boolean> branches = new HashMap<>();
    private final Set<Branch> refusing = new HashSet<>();

    /** Lines that no combination reached, and the tag of the branch that holds them. */
    public record Gap(Span tag, int firstLine, int lastLine) {}

    Coverage() {}

    synchronized void add(Observations seen) {
        seen.branches().forEach((branch, taken) -> branches.merge(branch, taken, Boolean::logicalOr));
        for (SourceFile template : seen.templates()) {
            if (template.path() != null) {
                Outline outline = seen.outline(template);
                Span refusal = null;
                for (Branch branch : outline.branches()) {
                    branches.putIfAbsent(branch, false);
                    if (refusal != null && refusal.contains(branch.tag())) {
                        refusing.add(branch);
                    } else if (outline.onlyRefuses(branch)) {
                        refusing.add(branch);
                        refusal = branch.body();
                    }
                }
            }
        }
    }

    public int branches() {
        return branches.size() - refusing.size();
    }

    public int reached() {
        return branches() - unreached().size();
    }

    /** In the order of files and lines; a branch inside a gap is not named again. */
    public List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        Span outer = null;
        for (Branch branch : unreached()) {
            if (outer == null || !outer.contains(branch.tag())) {
                outer = branch.body();
                String text = outer.text();
                int start = text.isBlank()
                        ? branch.tag().start()
                        : outer.end() - text.stripLeading().length();
                int end = Math.max(start, outer.start() + text.stripTrailing().length() - 1);
                gaps.add(new Gap(
                        branch.tag(), outer.file().line(start), outer.file().line(end)));
            }
        }
        return gaps;
    }

    private List<Branch> unreached() {
        return branches.entrySet().stream()
                .filter(entry -> !entry.getValue() && !refusing.contains(entry.getKey()))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(
                                (Branch branch) -> branch.tag().file().name())
                        .thenComparingInt(branch -> branch.tag().start()))
                .toList();
    }
}
