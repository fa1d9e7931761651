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

/** What may be typed at a cursor. The editor narrows the list by what is there already. */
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

    public static Completions at(Cursor cursor, List<Checked> targets, Catalogs catalogs) {
        return cursor.isInExpression()
                ? new Completions(cursor.word(), inExpression(cursor, targets))
                : new Completions(cursor.yamlWord(), inYaml(cursor, catalogs));
    }

    private static List<Offer> inExpression(Cursor cursor, List<Checked> targets) {
        Map<String, Offer> offers = new LinkedHashMap<>();
        VariableQuestions variables = new VariableQuestions(cursor, targets);
        if (cursor.role() == Cursor.Role.TEST) {
            add(offers, Sort.FUNCTION, Library.TESTS.names(), "test");
        } else if (cursor.role() == Cursor.Role.FILTER) {
            Navigation.filterFiles(targets)
                    .forEach(file -> add(offers, Sort.FUNCTION, file.macros(), "filter of this project"));
            add(offers, Sort.FUNCTION, Library.FILTERS.names(), "filter");
        } else if (cursor.owners().isEmpty()) {
            add(offers, Sort.VARIABLE, Outline.ofDraft(cursor.file()).bound(), "set by this template");
            variables.names().forEach((name, place) -> add(offers, Sort.VARIABLE, List.of(name), place));
            add(offers, Sort.FUNCTION, Library.FUNCTIONS.names(), "function");
        } else {
            for (VariableStory story : variables.stories(cursor.owners()).values()) {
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

    private static List<Offer> inYaml(Cursor cursor, Catalogs catalogs) {
        Indentation around = new Indentation(cursor);
        KeyPlace place = KeyPlace.of(cursor, around, catalogs);
        Indentation.Entry own = around.own();
        if (Indentation.startsEntry(cursor.lineBefore(cursor.yamlWord().start()))) {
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
