package dev.stackc.stack.heat;

import dev.stackc.document.Node;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.Platform;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.TypeFacts;
import dev.stackc.stack.heat.template.Parameter;
import java.util.List;

/** OpenStack Heat. */
public record Heat() implements Platform {
    @Override
    public String label() {
        return "heat";
    }

    @Override
    public String key(String heatKey) {
        return heatKey;
    }

    @Override
    public Node canonical(Node root) {
        return root;
    }

    @Override
    public boolean hides(Node declaration) {
        return Parameter.isHidden(declaration);
    }

    @Override
    public List<Attachment> attachments(StackInputs inputs, Documents documents) {
        return HeatAttachments.of(inputs, documents);
    }

    @Override
    public ResolvedStack resolve(StackInputs inputs, ResolveOptions options) {
        return new HeatResolution(inputs, options).root();
    }

    @Override
    public TypeFacts types() {
        return new HeatTypes();
    }
}
