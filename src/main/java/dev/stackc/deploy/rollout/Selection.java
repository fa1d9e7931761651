package dev.stackc.deploy.rollout;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Request;
import dev.stackc.filter.path.Wildcard;
import dev.stackc.project.Project;
import dev.stackc.project.Target;
import dev.stackc.review.estate.SavedInputs;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.WrongUsage;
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
    public static List<Target> of(Compiler compiler, List<String> names, boolean takesStacks) {
        Project project = compiler.project();
        Set<String> chosen = new HashSet<>();
        for (String name : names.isEmpty() ? List.of("*") : names) {
            boolean pattern = isPattern(name)
                    && project.targets().stream()
                            .noneMatch(target -> target.name().equals(name));
            List<Target> named = pattern
                    ? matching(compiler, name)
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

    private static List<Target> matching(Compiler compiler, String pattern) {
        Wildcard wildcard = new Wildcard(pattern, new Budget());
        return compiler.project().targets().stream()
                .filter(target -> wildcard.matches(target.name()) && hasStack(compiler, target))
                .toList();
    }

    /** Whether a target has a {@code deploy:}, or a playbook that may submit a stack. */
    public static boolean hasStack(Compiler compiler, Target target) {
        if (!target.stack().hasPlaybook()) {
            return target.stack().deploy() != null;
        }
        // A playbook that fails, or submits several stacks, counts: passing over it would hide that.
        return Guard.run(
                        null,
                        () -> compiler.variables(target, new SavedInputs(compiler, target).orBlank(Request.STAND_INS))
                                .requireDeploy(target))
                .stream()
                .noneMatch(fault -> fault.is(WrongUsage.RULE) && fault.message().startsWith("no task"));
    }
}
