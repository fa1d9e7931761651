package dev.stackc.deploy.rollout;

import dev.stackc.filter.path.Wildcard;
import dev.stackc.project.Project;
import dev.stackc.project.Target;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The targets that a command line names. */
public final class Selection {
    private Selection() {}

    /**
     * In the project's order; no name means all that have a {@code deploy:}.
     *
     * @param takesStacks whether the bare name of a stack stands for all its environments
     */
    public static List<Target> of(Project project, List<String> names, boolean takesStacks) {
        List<Target> deployable = project.targets().stream()
                .filter(target -> target.stack().deploy() != null)
                .toList();
        Set<String> chosen = new HashSet<>();
        for (String name : names.isEmpty() ? List.of("*") : names) {
            boolean pattern = isPattern(name)
                    && project.targets().stream()
                            .noneMatch(target -> target.name().equals(name));
            List<Target> named = pattern
                    ? matching(deployable, name)
                    : takesStacks ? project.select(List.of(name)) : List.of(project.single(name));
            if (named.isEmpty()) {
                throw Fault.usage(
                                names.isEmpty()
                                        ? "no stack has a \"deploy\" in stackc.yaml"
                                        : "no target with a \"deploy\" matches \"" + name + "\"")
                        .note("stackc list shows the targets");
            }
            named.forEach(target -> chosen.add(target.name()));
        }
        return project.targets().stream()
                .filter(target -> chosen.contains(target.name()))
                .toList();
    }

    public static boolean isPattern(String name) {
        return Wildcard.appearsIn(name);
    }

    private static List<Target> matching(List<Target> targets, String pattern) {
        Wildcard wildcard = new Wildcard(pattern, new Budget());
        return targets.stream()
                .filter(target -> wildcard.matches(target.name()))
                .toList();
    }
}
