package dev.stackc.review.explain;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.TargetPlaybook;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.playbook.state.WrittenFile;
import dev.stackc.source.Span;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Tier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the task of a playbook whose variables answer a question: each output has its own. */
final class PlayTasks {
    private PlayTasks() {}

    /** None for a stack of {@code files}. */
    static List<WrittenFile> outputs(TargetVariables variables) {
        TargetPlaybook playbook = variables.playbook();
        return playbook == null ? List.of() : playbook.run().files();
    }

    /** The first output that prints a variable, or else the first whose task has it; null where there is none. */
    static @Nullable String about(Compilation compilation, String name) {
        WrittenFile chosen = null;
        for (WrittenFile file : outputs(compilation.variables())) {
            if (Objects.requireNonNull(file.content().map()).segments().stream()
                    .anyMatch(each -> each.from().reads().contains(name))) {
                return file.content().name();
            }
            chosen = chosen == null && winner(file, name) != null ? file : chosen;
        }
        return chosen == null ? null : chosen.content().name();
    }

    /** The settings that win for other outputs than the one chosen, each under the first output that has it. */
    static List<Setting> elsewhere(Compilation compilation, String name, List<String> keys, @Nullable Span chosen) {
        List<Setting> settings = new ArrayList<>();
        Set<Span> seen = new HashSet<>(Collections.singleton(chosen));
        for (WrittenFile file : outputs(compilation.variables())) {
            Scope.Definition definition = winner(file, name);
            Setting setting = definition == null
                    ? null
                    : VariableSettings.written(file.content().name(), definition, keys);
            if (setting != null && seen.add(setting.place())) {
                settings.add(setting);
            }
        }
        return settings;
    }

    private static Scope.@Nullable Definition winner(WrittenFile file, String name) {
        List<Tier> tiers = file.view().tiers();
        List<Scope.Definition> definitions = new ArrayList<>();
        for (int i = tiers.size() - 1; i >= 0 && definitions.isEmpty(); i--) {
            tiers.get(i).addDefinitions(name, definitions);
        }
        return definitions.isEmpty() ? null : definitions.get(0);
    }
}
