package dev.stackc.scaffold;

import dev.stackc.document.JsonWriter;
import dev.stackc.document.YamlScalars;
import dev.stackc.value.Str;
import java.util.List;
import java.util.stream.Collectors;

/** Spells names and paths for a new {@code stackc.yaml}, so that YAML reads back the same text. */
final class ProjectText {
    private ProjectText() {}

    static String list(List<String> items) {
        return items.stream().map(ProjectText::scalar).collect(Collectors.joining(", ", "[", "]"));
    }

    static String scalar(String text) {
        return text.matches("[\\w./][\\w./-]*") && YamlScalars.plain(text) instanceof Str
                ? text
                : JsonWriter.compact(Str.of(text));
    }
}
