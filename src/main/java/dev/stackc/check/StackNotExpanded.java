package dev.stackc.check;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Rule;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.ResolvedStack;

public final class StackNotExpanded implements StackCheck {
    public static final Rule RULE = Rule.warning(
                    "stack/not-expanded",
                    "Groups, nesting or loops make a stack too large to resolve, so the rest of it is not checked.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      nets:
                        type: OS::Heat::ResourceGroup
                        properties: {count: 1000000, resource_def: {type: OS::Neutron::Net}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      nets:
                        type: OS::Heat::ResourceGroup
                        properties: {count: 100, resource_def: {type: OS::Neutron::Net}}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        for (NotExpanded part : stack.notExpanded()) {
            if (part.pastLimit()) {
                context.reporter()
                        .report(Diagnostic.of(RULE, part.span(), "the stack is not expanded from here on")
                                .note(part.reason()));
                return;
            }
        }
    }
}
