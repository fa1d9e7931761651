package dev.stackc.project;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.Stable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A whole project file. Paths in it are relative to its folder.
 *
 * @param version the format of the file
 * @param name required from version 2 on
 * @param filters files whose macros are filters
 */
@Stable
public record Project(
        SourceFile file,
        int version,
        @Nullable String name,
        List<Stack> stacks,
        List<ScalarNode> filters,
        List<ScalarNode> allowedEnv,
        List<ScalarNode> allowedPaths) {

    public static final String FILE_NAME = "stackc.yaml";

    /** Every target, in the order written. */
    public List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        for (Stack stack : stacks) {
            targets.addAll(stack.targets());
        }
        return targets;
    }

    /** The targets that names stand for, in the project's order. A stack means all of its own, and no name means all. */
    public List<Target> select(List<String> names) {
        List<Target> selected = new ArrayList<>();
        Set<String> known = new LinkedHashSet<>();
        for (Target target : targets()) {
            known.add(target.stack().name());
            known.add(target.name());
            if (names.isEmpty()
                    || names.contains(target.name())
                    || names.contains(target.stack().name())) {
                selected.add(target);
            }
        }
        for (String name : names) {
            if (!known.contains(name)) {
                throw Fault.usage("there is no target \"" + name + "\"")
                        .note(Spelling.hint(name, known))
                        .note("stackc list shows the targets");
            }
        }
        return selected;
    }

    /** The one target of that name, for commands that take exactly one. */
    public Target single(String name) {
        List<Target> targets = select(List.of(name));
        if (targets.size() != 1) {
            throw Fault.usage("\"" + name + "\" has several environments; name one")
                    .note("its targets are "
                            + targets.stream().map(Target::name).collect(Collectors.joining(", ")));
        }
        return targets.get(0);
    }

    /** A project of the first format. */
    public Project(
            SourceFile file,
            List<Stack> stacks,
            List<ScalarNode> filters,
            List<ScalarNode> allowedEnv,
            List<ScalarNode> allowedPaths) {
        this(file, 1, null, stacks, filters, allowedEnv, allowedPaths);
    }
}
