package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.SoundTexts;
import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks the resources of one template as they are written. Those checks see a resource and the declarations that it names,
 * and no more, so they pass over one that another compilation found sound beside the same declarations.
 */
public final class WrittenResources {
    private final IndexedTemplate template;
    private final @Nullable SoundTexts sound;
    private final Map<Node, Contents> contents = new HashMap<>();

    public WrittenResources(IndexedTemplate template) {
        this.template = template;
        // A transform changes what is a fault. Without one, aliases and loops, which could make a key huge, are
        // findings.
        boolean plain = template.written().get("Transform") == null
                && template.findings().count() == 0;
        this.sound = plain ? template.context().sound() : null;
    }

    public void check(DeclaredResource resource) {
        List<Object> key = sound == null ? null : key(resource);
        if (sound != null && key != null && sound.contains(key)) {
            return;
        }
        int before = template.findings().count();
        ResourceAttributes.check(resource, template);
        ResourceProperties.check(resource, template);
        if (sound != null
                && key != null
                && template.findings().count() == before
                && !template.transforms().skippedAnything()) {
            sound.add(
                    key, key.stream().mapToInt(part -> part.toString().length()).sum());
        }
    }

    private List<Object> key(DeclaredResource resource) {
        Contents own = contents(resource.body());
        List<Object> key = new ArrayList<>(List.of(Section.RESOURCES, resource.name(), own.text));
        for (String name : own.named) {
            for (Section section : List.of(Section.PARAMETERS, Section.RESOURCES)) {
                Node declaration = template.declaration(section, name);
                key.add(declaration == null ? "" : contents(declaration).text);
            }
        }
        return key;
    }

    private Contents contents(Node declaration) {
        return contents.computeIfAbsent(declaration, Contents::new);
    }

    /** A declaration without its places, as a text that no other has, and the names that it refers to. */
    private static final class Contents {
        final Set<String> named = new LinkedHashSet<>();
        final String text;

        Contents(Node declaration) {
            StringBuilder written = new StringBuilder();
            add(declaration, written);
            text = written.toString();
        }

        private void add(Node node, StringBuilder written) {
            if (node.tag() != null) {
                written.append(node.tag()).append(' ');
            }
            if (node instanceof ScalarNode scalar) {
                written.append(scalar.toValue().typeName())
                        .append(scalar.text().length())
                        .append(':')
                        .append(scalar.text());
                return;
            }
            Intrinsic call = Intrinsic.of(node);
            Node name = call == null
                    ? null
                    : call.is("Ref") ? call.argument() : call.is("Fn::GetAtt") ? call.item(0) : null;
            if (name instanceof ScalarNode scalar) {
                named.add(scalar.text());
            }
            written.append(node instanceof MapNode ? '{' : '[');
            for (MapNode.Entry entry : node.entries()) {
                add(entry.key(), written);
                add(entry.value(), written);
            }
            for (Node item : node.items()) {
                add(item, written);
            }
            written.append(')');
        }
    }
}
