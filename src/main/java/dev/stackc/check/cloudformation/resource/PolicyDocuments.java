package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPolicy;
import dev.stackc.check.cloudformation.rule.service.CloudFormationUnknownAction;
import dev.stackc.check.cloudformation.value.FurtherSchema;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.JsonReader;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** IAM's policy documents: their grammar, and the names of their actions. */
final class PolicyDocuments {
    private PolicyDocuments() {}

    static void check(FurtherSchema document, IndexedTemplate template) {
        Node policy = document.value() instanceof ScalarNode text ? json(text) : document.value();
        if (policy == null) {
            return;
        }
        ValueCheck.check(policy, document.schema(), document.subject(), CloudFormationPolicy.RULE, template);
        for (String path :
                List.of("Statement/Action", "Statement/*/Action", "Statement/NotAction", "Statement/*/NotAction")) {
            for (Node actions : WrittenValues.at(policy, path)) {
                for (Node action : actions instanceof ListNode ? WrittenValues.at(actions, "*") : List.of(actions)) {
                    action(action, template);
                }
            }
        }
    }

    private static @Nullable Node json(ScalarNode text) {
        try {
            return JsonReader.read(text.asFile("policy")).root();
        } catch (Fault notJson) {
            return null;
        }
    }

    /** A service that the catalog lacks may be a new one. */
    private static void action(Node action, IndexedTemplate template) {
        String written = WrittenValues.text(action);
        int colon = written == null ? -1 : written.indexOf(':');
        if (written == null || colon < 1 || written.indexOf('*') >= 0 || written.indexOf('?') >= 0) {
            return;
        }
        String service = written.substring(0, colon).toLowerCase(Locale.ROOT);
        String name = written.substring(colon + 1).toLowerCase(Locale.ROOT);
        String known = template.catalog().actions(service);
        if (known != null && !(" " + known + " ").contains(" " + name + " ")) {
            template.findings()
                    .report(
                            CloudFormationUnknownAction.RULE,
                            action,
                            Wording.quote(written) + " is not an action of " + service + ", so it matches no request",
                            Spelling.hint(name, List.of(known.split(" ", -1))));
        }
    }
}
