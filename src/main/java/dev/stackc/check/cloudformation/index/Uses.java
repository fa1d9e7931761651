package dev.stackc.check.cloudformation.index;

import dev.stackc.document.Node;
import dev.stackc.stack.cloudformation.template.Section;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which declaration names which. */
public final class Uses {
    /**
     * One mention of a name.
     *
     * @param from the section of the mention, and {@code owner} the declaration there that holds it
     * @param to the section that declares the name
     */
    public record Use(Section from, String owner, Section to, String name, Node node, List<Guard> guards) {}

    /** An outcome of a condition, under which a part of the template counts. */
    public record Guard(String condition, boolean holds) {
        // Written out because the generated methods link through invokedynamic, which slows start-up.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Guard guard && condition.equals(guard.condition) && holds == guard.holds;
        }

        @Override
        public int hashCode() {
            return condition.hashCode();
        }
    }

    private final List<Use> all = new ArrayList<>();

    public void add(Use use) {
        all.add(use);
    }

    public List<Use> of(Section section) {
        List<Use> uses = new ArrayList<>();
        for (Use use : all) {
            if (use.to() == section) {
                uses.add(use);
            }
        }
        return uses;
    }
}
