package dev.stackc.explore;

import dev.stackc.compiler.Compiler;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.template.jinja.Outline;
import dev.stackc.template.jinja.Question;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds switches for {@code --auto} in the conditions that the combinations so far have evaluated. */
final class Discovery {
    /** Where invented values are placed; diagnostics name it as their source. */
    static final String SOURCE = "--auto";

    private static final int MOST_NAMES = 6;

    private final Span place = SourceFile.of(SOURCE, "").firstLine();
    private final Target target;
    private final OwnValues own;
    private final Observations seen;
    private final List<Switch> switches;
    private final Set<Object> handled = new HashSet<>();
    private final List<Question> waiting = new ArrayList<>();
    private final List<Combination> next = new ArrayList<>();
    private final List<OwnValues> siblings = new ArrayList<>();

    /** Adds to {@code switches}, and to their choices, but never moves one. */
    Discovery(Compiler compiler, Target target, OwnValues own, Observations seen, List<Switch> switches) {
        this.target = target;
        this.own = own;
        this.seen = seen;
        this.switches = switches;
        for (Target sibling : target.stack().targets()) {
            OwnValues.ifLoadable(compiler, sibling).ifPresent(siblings::add);
        }
    }

    /** Adds what has come to light, and returns a combination for each new choice that reaches its condition. */
    List<Combination> advance() {
        next.clear();
        for (OutputFile file : target.stack().files()) {
            for (ScalarNode condition : file.when()) {
                if (handled.add(condition)) {
                    waiting.addAll(Outline.ofCondition(condition.asFile("when")).questions());
                }
            }
        }
        for (SourceFile condition : seen.conditions()) {
            // A name that nothing sets may be a result, or a loop's item, in the task that reads it.
            for (Question question :
                    handled.add(condition) ? Outline.ofCondition(condition).questions() : List.<Question>of()) {
                if (own.definition(question.variable()) != null) {
                    waiting.add(question);
                }
            }
        }
        for (SourceFile template : seen.templates()) {
            if (handled.add(template)) {
                waiting.addAll(seen.outline(template).questions());
            }
        }
        for (Span site : seen.readsInForeignConditions()) {
            if (handled.add(site)) {
                waiting.add(new Question(site, List.of(), Question.About.TRUTH, "", None.NONE, null));
            }
        }
        // A variable that must merely be set takes a value that another condition suggests, if there is one.
        waiting.sort(Comparator.comparing(question -> question.about() == Question.About.DEFINED));
        List<Question> asked = new ArrayList<>(waiting);
        waiting.clear();
        for (Question question : asked) {
            Combination reader = seen.firstReader(question.site());
            if (reader == null) {
                waiting.add(question);
            } else {
                consider(question, reader, new HashSet<>());
            }
        }
        return List.copyOf(next);
    }

    /** A variable that is worked out from others is flipped through those, so that they never disagree. */
    private void consider(Question question, Combination reader, Set<String> followed) {
        String name = question.variable();
        Scope.Definition definition = own.definition(name);
        if (!followed.add(name
                        + question.keys()
                        + question.about()
                        + question.operand().repr())
                || followed.size() > Limit.DEPTH.maximum()
                || List.of("stackc", "vars", "omit").contains(name)
                // What a play works out, or Ansible gives, is nobody's switch.
                || (definition != null && definition.computed() != null)) {
            return;
        }
        if (definition != null
                && definition.reading() == Layer.Reading.TEMPLATED
                && definition.value() instanceof ScalarNode text
                && JinjaEngine.isTemplate(text.text())) {
            Outline outline = Outline.of(text.asFile(name));
            List<Question> inner = outline.passOn(question);
            inner.forEach(each -> consider(each, reader, followed));
            if (!inner.isEmpty() || !outline.questions().isEmpty()) {
                return;
            }
        }
        int secretsBefore = own.variables().secrets().reads();
        Value current = own.value(name, question.keys());
        Value whole = own.value(name, List.of());
        boolean secret = own.variables().secrets().reads() > secretsBefore && !(current instanceof Bool);
        ScalarNode key = Nodes.scalar(Str.of(name), place);
        if (secret || own.isFixed(key) || !(question.keys().isEmpty() || whole == null || whole instanceof Dict)) {
            return;
        }
        Node written = definition != null
                        && definition.reading() == Layer.Reading.TEMPLATED
                        && definition.value() instanceof MapNode mapping
                ? mapping
                : whole == null ? null : Nodes.of(whole, place);
        Switch.Choice first = new Switch.Choice(
                null, current != null ? current : Objects.requireNonNullElse(question.fallback(), None.NONE), false);
        flip(question, current, new Switch(key, question.keys(), written, new ArrayList<>(List.of(first))), reader);
    }

    private void flip(Question question, @Nullable Value current, Switch fresh, Combination reader) {
        int position = 0;
        while (position < switches.size() && !switches.get(position).name().equals(fresh.name())) {
            position++;
        }
        Switch found = position < switches.size() ? switches.get(position) : fresh;
        boolean answer = Flips.answer(question, current);
        for (int i = 1; i < found.choices().size(); i++) {
            if (Flips.answer(question, found.choices().get(i).value()) != answer) {
                next.add(reader.with(position, i));
                return;
            }
        }
        Switch.Choice choice = opposite(question, current, answer);
        if (choice != null && found.choices().size() < ListedSwitches.MOST_VALUES) {
            if (position == switches.size()) {
                switches.add(fresh);
            }
            found.choices().add(choice);
            next.add(reader.with(position, found.choices().size() - 1));
            if (question.about() == Question.About.VALUE && question.operand() instanceof Str) {
                addNamesInUse(question, found);
            }
        }
    }

    /** A string that is compared with one name is a choice among several, and a lookup table may hide the others. */
    private void addNamesInUse(Question question, Switch found) {
        for (OwnValues sibling : siblings) {
            if (sibling.value(question.variable(), question.keys()) instanceof Str name
                    && found.choices().size() < MOST_NAMES
                    && found.choices().stream().noneMatch(known -> known.value().equals(name))) {
                found.choices().add(new Switch.Choice(Nodes.of(name, place), name, false));
            }
        }
    }

    /** A value that another environment really has is better than any guess, except for a plain boolean. */
    private Switch.@Nullable Choice opposite(Question question, @Nullable Value current, boolean answer) {
        for (OwnValues sibling : question.about() == Question.About.FLAG ? List.<OwnValues>of() : siblings) {
            Value value = sibling.value(question.variable(), question.keys());
            if (value != null && Flips.answer(question, value) != answer) {
                return new Switch.Choice(Nodes.of(value, place), value, false);
            }
        }
        for (Value value : Flips.candidates(question, current)) {
            if (Flips.answer(question, value) != answer) {
                return new Switch.Choice(Nodes.of(value, place), value, Flips.isInvented(question, current, value));
            }
        }
        return null;
    }
}
