package dev.stackc.playbook.module;

import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.model.VariableNames;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.playbook.state.HostState;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Dict;
import dev.stackc.value.Omit;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** {@code set_fact}. All its values are worked out before any is set. */
final class SetFact {
    private SetFact() {}

    private record Fact(ScalarNode key, Node written, Value value) {}

    static Value run(ModuleRun call) {
        ModuleArguments arguments = call.arguments("set_fact", "_raw_params");
        List<Fact> facts = new ArrayList<>();
        for (String name : arguments.names()) {
            ModuleArguments.Argument argument = Objects.requireNonNull(arguments.unread(name));
            Value value = name.equals("cacheable") ? Omit.OMIT : value(call, arguments, name);
            if (!(value instanceof Omit)) {
                ScalarNode key = argument.key();
                if (argument.isWritten() && JinjaEngine.isTemplate(name)) {
                    key = Nodes.scalar(Str.of(call.scope.value(key).str()), key.span());
                }
                VariableNames.require(key.text(), key.span(), PlaybookFailed.RULE);
                facts.add(new Fact(key, argument.written(), value));
            }
        }
        // Older Ansible took a task whose every value is omitted.
        if (arguments.names().isEmpty()) {
            throw arguments.failure("", "set_fact needs at least one variable");
        }
        Dict result = new Dict();
        boolean cacheable = arguments.flag("cacheable", false);
        for (HostState receiver : call.receivers()) {
            for (Fact fact : facts) {
                receiver.facts().set(fact.key(), fact.written(), fact.value(), call.hasReadSecret());
                result.put(fact.key().text(), fact.value());
                if (cacheable) {
                    receiver.cached().put(fact.key().text().replaceFirst("^ansible_", ""), fact.value());
                }
            }
        }
        return Dict.of("ansible_facts", result);
    }

    private static Value value(ModuleRun call, ModuleArguments arguments, String name) {
        if (call.doubt != null) {
            return call.doubt.note(() -> "it decides whether " + call.task.describe() + " sets \"" + name + "\"");
        }
        try {
            ModuleArguments.Argument argument = arguments.argument(name);
            return argument == null ? Omit.OMIT : argument.value().force();
        } catch (Fault fault) {
            if (!call.isUnhandled() || !fault.diagnostic().is(TemplateUndefined.RULE)) {
                throw fault;
            }
            // The run has failed either way, and going on shows what else is missing.
            call.needs(fault, "it is read");
            return Undefined.unknown(fault.orAt(call.task.span()).diagnostic());
        }
    }
}
