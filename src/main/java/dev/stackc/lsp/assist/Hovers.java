package dev.stackc.lsp.assist;

import dev.stackc.compiler.incremental.Checked;
import dev.stackc.document.Markdown;
import dev.stackc.lsp.keys.Catalogs;
import dev.stackc.lsp.keys.Key;
import dev.stackc.review.explain.Setting;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is shown over a variable, a resource type, a property or a key of {@code stackc.yaml}. */
public final class Hovers {
    private static final int VALUE_WIDTH = 400;
    private static final int NAMES_SHOWN = 8;

    private Hovers() {}

    /** Markdown, and the word that it is about. */
    public record Explanation(Span word, String markdown) {}

    public static @Nullable Explanation at(Caret caret, List<Checked> targets, Catalogs catalogs) {
        VariableQuestions variables = new VariableQuestions(caret, targets);
        List<String> subject = variables.subject();
        String text =
                subject.isEmpty() ? caret.isInExpression() ? "" : key(caret, catalogs) : variable(subject, variables);
        return text.isEmpty() ? null : new Explanation(subject.isEmpty() ? caret.yamlWord() : caret.word(), text);
    }

    private static String variable(List<String> path, VariableQuestions variables) {
        String title = Markdown.code(String.join(".", path));
        Span binding = variables.binding(path.get(0));
        String local = binding == null
                ? ""
                : Markdown.code(path.get(0)) + " is set by this template, at line " + binding.line() + "\n\n";
        Map<String, List<String>> byValue = new LinkedHashMap<>();
        variables.stories(path).forEach((target, story) -> {
            if (story.setting().place() != null || story.perFile().isEmpty()) {
                byValue.computeIfAbsent(describe(story.setting()), key -> new ArrayList<>())
                        .add(target);
            }
            for (Setting own : story.perFile()) {
                byValue.computeIfAbsent(describe(own), key -> new ArrayList<>()).add(target + "/" + own.name());
            }
        });
        StringBuilder text = new StringBuilder();
        byValue.forEach((value, names) -> text.append("- ")
                .append(Markdown.code(Wording.some(names, NAMES_SHOWN)))
                .append(": ")
                .append(value)
                .append('\n'));
        return (local + (text.isEmpty() ? "" : title + "\n\n" + text)).strip();
    }

    private static String describe(Setting setting) {
        if (setting.place() == null) {
            return "not set";
        }
        String value = setting.value() == null ? "" : setting.value().repr();
        return (value.isEmpty()
                        ? "cannot be worked out"
                        : Markdown.code(value.length() > VALUE_WIDTH ? value.substring(0, VALUE_WIDTH) + "..." : value))
                + ", set at " + Markdown.code(setting.place().location());
    }

    private static String key(Caret caret, Catalogs catalogs) {
        Indentation around = new Indentation(caret);
        Indentation.Entry own = around.own();
        String word = caret.yamlWord().text();
        if (own != null && own.key().equalsIgnoreCase("type") && word.equals(own.value())) {
            boolean heat = own.key().equals("type");
            Key type = catalogs.type(word, heat);
            return type == null ? "" : describe(type) + properties(type) + manual(word, heat);
        }
        KeyPlace place = own != null && own.key().equals(word) ? KeyPlace.of(caret, around, catalogs) : null;
        Key key = place == null ? null : place.mapping().child(word);
        if (place == null || key == null) {
            return "";
        }
        return describe(key) + (place.type() == null ? "" : manual(place.type(), place.heat()));
    }

    private static String describe(Key key) {
        StringBuilder text = new StringBuilder(Markdown.code(key.name())).append("\n");
        key.facts().forEach(fact -> text.append("\n- ").append(Markdown.text(fact)));
        if (!key.allowed().isEmpty()) {
            text.append("\n- one of: ").append(Markdown.text(Wording.some(key.allowed(), NAMES_SHOWN)));
        }
        return text.toString();
    }

    private static String properties(Key type) {
        List<String> names = type.children().stream().map(Key::name).toList();
        return names.isEmpty() ? "" : "\n- properties: " + Markdown.text(String.join(", ", names));
    }

    private static String manual(String type, boolean heat) {
        return type.startsWith("Custom::")
                ? ""
                : "\n\n[The manual of " + type + "](" + Catalogs.manual(type, heat) + ")";
    }
}
