package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.service.CloudFormationStateMachine;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The definitions of state machines, by the Amazon States Language, and the documents of Systems Manager. */
final class Workflows {
    private static final List<String> TYPES =
            List.of("Pass", "Task", "Choice", "Wait", "Succeed", "Fail", "Parallel", "Map");
    private static final String MACHINE = "Comment QueryLanguage StartAt States TimeoutSeconds Version ProcessorConfig";
    private static final String STATE = "Type Comment QueryLanguage ";
    private static final String FILTERS = "InputPath OutputPath Output ";
    private static final String ONWARD = FILTERS + "Next End Assign ";
    private static final String WORK = ONWARD + "Parameters Arguments ResultPath ResultSelector Retry Catch ";

    private Workflows() {}

    static void document(ServiceFindings found) {
        Term properties = found.properties();
        String type = Terms.lacks(properties, "DocumentType") ? "Command" : Terms.text(properties, "DocumentType");
        Term content = Terms.document(properties.get("Content"));
        if (content == null
                || !List.of("Command", "Automation", "Policy", "Session", "Package")
                        .contains(String.valueOf(type))) {
            return;
        }
        Term version = content.get("schemaVersion");
        String text = Terms.text(version);
        if (Terms.lacks(content, "schemaVersion")) {
            found.report(CloudFormationMissingProperty.RULE, content, "\"Content\" needs \"schemaVersion\"", null);
        } else if (version != null
                && text != null
                && !List.of("0.3", "1.0", "1.2", "2.0", "2.2").contains(text)) {
            found.wrong(version, "\"schemaVersion\" cannot be " + Wording.quote(text));
        }
    }

    static void stateMachine(ServiceFindings found) {
        for (String key : List.of("Definition", "DefinitionString")) {
            for (Term definition : Terms.at(found.properties(), key)) {
                machine(Terms.document(definition), found);
            }
        }
    }

    private static void fault(ServiceFindings found, Span place, String message, @Nullable String note) {
        found.template().findings().report(CloudFormationStateMachine.RULE, place, message, note);
    }

    /** Null too where {@code DefinitionSubstitutions} fills it in. */
    private static @Nullable String text(@Nullable Term term) {
        String text = Terms.text(term);
        return text == null || text.contains("${") ? null : text;
    }

    private static void machine(@Nullable Term machine, ServiceFindings found) {
        if (!(machine instanceof Term.Fields)
                || Terms.isOpen(machine)
                || !takes(machine, MACHINE, "a state machine", found)) {
            return;
        }
        Term states = machine.get("States");
        if (states == null || machine.get("StartAt") == null) {
            fault(found, machine.span(), "a state machine needs \"StartAt\" and \"States\"", null);
        } else if (states instanceof Term.Fields && !Terms.isOpen(states)) {
            transitions(machine, "StartAt", states, found);
            for (Map.Entry<String, Term.Field> state : states.fields().entrySet()) {
                if (state.getValue().value() instanceof Term.Fields fields && !Terms.isOpen(fields)) {
                    state(
                            "the state " + Wording.quote(state.getKey()),
                            state.getValue().key(),
                            fields,
                            states,
                            found);
                }
            }
        }
    }

    private static void state(String name, Span place, Term state, Term states, ServiceFindings found) {
        Term written = state.get("Type");
        String type = text(written);
        if (written == null) {
            fault(found, place, name + " needs \"Type\"", null);
        } else if (type != null && !TYPES.contains(type)) {
            fault(found, written.span(), Wording.quote(type) + " is not a type of state", Spelling.hint(type, TYPES));
        } else if (type != null && takes(state, STATE + fields(type), "a " + type + " state", found)) {
            for (String choice : required(type)) {
                List<String> keys = List.of(choice.split(" ", -1));
                int possible = 0;
                int certain = 0;
                for (String key : keys) {
                    Term value = key.equals("End") && "false".equals(Terms.text(state, key)) ? null : state.get(key);
                    possible += value == null ? 0 : 1;
                    certain += value == null || !Terms.branches(value).isEmpty() ? 0 : 1;
                }
                if (possible == 0 || certain > 1) {
                    fault(
                            found,
                            place,
                            name
                                    + (possible == 0 ? " needs " : " takes only one of ")
                                    + Wording.series(keys, possible == 0 ? "or" : "and"),
                            null);
                }
            }
        }
        for (String path : List.of("Next", "Default", "Choices/*/Next", "Catch/*/Next")) {
            transitions(state, path, states, found);
        }
        for (String path : List.of("Branches/*", "ItemProcessor", "Iterator")) {
            for (Term inner : Terms.at(state, path)) {
                machine(inner, found);
            }
        }
    }

    private static String fields(String type) {
        return switch (type) {
            case "Pass" -> ONWARD + "Parameters Result ResultPath";
            case "Task" ->
                WORK + "Resource Credentials TimeoutSeconds TimeoutSecondsPath HeartbeatSeconds HeartbeatSecondsPath";
            case "Choice" -> FILTERS + "Assign Choices Default";
            case "Wait" -> ONWARD + "Seconds SecondsPath Timestamp TimestampPath";
            case "Succeed" -> FILTERS;
            case "Fail" -> "Error ErrorPath Cause CausePath";
            case "Parallel" -> WORK + "Branches";
            default ->
                WORK + "ItemProcessor Iterator Items ItemsPath ItemReader ItemSelector ItemBatcher ResultWriter Label"
                        + " MaxConcurrency MaxConcurrencyPath ToleratedFailureCount ToleratedFailureCountPath"
                        + " ToleratedFailurePercentage ToleratedFailurePercentagePath";
        };
    }

    /** Of each group of keys, a state has exactly one. */
    private static List<String> required(String type) {
        return switch (type) {
            case "Pass" -> List.of("Next End");
            case "Task" -> List.of("Next End", "Resource");
            case "Choice" -> List.of("Choices");
            case "Wait" -> List.of("Next End", "Seconds SecondsPath Timestamp TimestampPath");
            case "Parallel" -> List.of("Next End", "Branches");
            case "Map" -> List.of("Next End", "ItemProcessor Iterator");
            default -> List.of();
        };
    }

    private static boolean takes(Term mapping, String keys, String what, ServiceFindings found) {
        List<String> known = List.of(keys.strip().split(" ", -1));
        boolean takes = true;
        for (Map.Entry<String, Term.Field> field : mapping.fields().entrySet()) {
            if (!known.contains(field.getKey())) {
                takes = false;
                if (!Placeholder.isIn(field.getKey()) && !field.getKey().contains("${")) {
                    fault(
                            found,
                            field.getValue().key(),
                            what + " takes no " + Wording.quote(field.getKey()),
                            Spelling.hint(field.getKey(), known));
                }
            }
        }
        return takes;
    }

    private static void transitions(Term from, String path, Term states, ServiceFindings found) {
        Set<String> names = states.fields().keySet();
        for (Term next : Terms.at(from, path)) {
            String name = text(next);
            if (name != null
                    && !names.contains(name)
                    && !Placeholder.isIn(names.toString())
                    && !names.toString().contains("${")) {
                fault(
                        found,
                        next.span(),
                        Wording.quote(name) + " is not among these States",
                        found.template().context().reporter().hint(name, names));
            }
        }
    }
}
