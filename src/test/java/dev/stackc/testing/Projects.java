package dev.stackc.testing;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Small projects for tests. */
public final class Projects {
    private Projects() {}

    /** A stack {@code s} that renders {@code t.j2} with {@code v.yml} into one output. Further keys of the stack follow in flow style. */
    public static Folder oneFile(Path root, String output, String variables, String template, String... stackKeys) {
        String more = Stream.of(stackKeys).map(key -> "    " + key + "\n").collect(Collectors.joining());
        return new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    vars: [v.yml]\n    files: {" + output + ": t.j2}\n" + more)
                .with("v.yml", variables)
                .with("t.j2", template);
    }
}
