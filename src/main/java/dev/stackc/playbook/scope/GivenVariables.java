package dev.stackc.playbook.scope;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Tier;
import java.util.List;

/** Variables that no file sets: Ansible gives them, and we work each out when it is read. */
abstract class GivenVariables implements Tier {
    private static final ScalarNode PLACE =
            ScalarNode.verbatim(SourceFile.of("Ansible", "given by Ansible").firstLine());

    abstract boolean has(String name);

    abstract Value value(String name, RenderContext context);

    @Override
    public final void addDefinitions(String name, List<Scope.Definition> into) {
        if (has(name)) {
            ScalarNode key = new ScalarNode(PLACE.span(), null, name, Str.of(name), ScalarNode.Style.PLAIN);
            into.add(new Scope.Definition(key, PLACE, Layer.Reading.LITERAL, context -> value(name, context), false));
        }
    }
}
