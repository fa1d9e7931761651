package dev.stackc.lsp.assist;

import dev.stackc.compiler.incremental.Checked;
import dev.stackc.filter.library.Library;
import dev.stackc.lsp.keys.Catalogs;
import dev.stackc.lsp.keys.Key;
import dev.stackc.review.explain.VariableStory;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.Outline;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What may be typed at a caret. The editor narrows the list by what is there already. */
public record Completions(Span replaced, List<Offer> offers) {
    /** What sort of name is offered. */
    public enum Sort {
        VARIABLE,
        FUNCTION,
        TYPE,
        PROPERTY,
        VALUE
    }

    /** A name, with a line about it. */
    public record Offer(Sort sort, String name, String detail) {}

    public static Completions at(Caret caret, List<Checked> targets, Catalogs catalogs) {
        return caret.isInExpression()
                ? new Completions(caret.word(), inExpression(caret, targets))
                : new Completions(caret.yamlWord(), inYaml(caret, catalogs));
    }

    private static List<Offer> inExpression(Caret caret, List<Checked> targets) {
        Map<String, Offer> offers = new LinkedHashMap<>();
        VariableQuestions variables = new VariableQuestions(caret, targets);
        if (caret.role() == Caret.Role.TEST) {
            add(offers, Sort.FUNCTION, Library.TESTS.names(), "test");
        } else if (caret.role() == Caret.Role.FILTER) {
            Navigation.filterFiles(targets)
                    .forEach(file -> add(offers, Sort.FUNCTION, file.macros(), "filter of this project"));
            add(offers, Sort.FUNCTION, Library.FILTERS.names(), "filter");
        } else if (caret.owners().isEmpty()) {
            add(offers, Sort.VARIABLE, Outline.ofDraft(caret.file()).bound(), "set by this template");
            variables.names().forEach((name, place) -> add(offers, Sort.VARIABLE, List.of(name), place));
            add(offers, Sort.FUNCTION, Library.FUNCTIONS.names(), "function");
        } else {
            for (VariableStory story : variables.stories(caret.owners()).values()) {
                if (story.setting().value() instanceof Dict dict) {
                    add(
                            offers,
                            Sort.PROPERTY,
                            dict.iterate().stream().map(Value::str).toList(),
                            story.setting().name());
                }
            }
        }
        return List.copyOf(offers.values());
    }

    private static void add(Map<String, Offer> offers, Sort sort, Collection<String> names, String detail) {
        names.forEach(name -> offers.putIfAbsent(name, new Offer(sort, name, detail)));
    }

    private static List<Offer> inYaml(Caret caret, Catalogs catalogs) {
        Indentation around = new Indentation(caret);
        KeyPlace place = KeyPlace.of(caret, around, catalogs);
        Indentation.Entry own = around.own();
        if (Indentation.startsEntry(caret.lineBefore(caret.yamlWord().start()))) {
            return place == null
                    ? List.of()
                    : place.mapping().children().stream()
                            .map(key -> new Offer(Sort.PROPERTY, key.name(), String.join(", ", key.facts())))
                            .filter(offer -> !offer.detail().endsWith(Catalogs.READ_ONLY))
                            .toList();
        }
        if (own != null && KeyPlace.namesType(around)) {
            return catalogs.typeNames(own.key().equals("type")).stream()
                    .map(name -> new Offer(Sort.TYPE, name, "resource type"))
                    .toList();
        }
        Key key = place == null || own == null ? null : place.mapping().child(own.key());
        return key == null
                ? List.of()
                : key.allowed().stream()
                        .map(value -> new Offer(Sort.VALUE, value, key.name()))
                        .toList();
    }
}
