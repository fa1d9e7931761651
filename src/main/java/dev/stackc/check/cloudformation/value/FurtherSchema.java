package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.List;

/** A value of a resource, with one of the further schemas that the catalog has for its place. */
public record FurtherSchema(String name, Schema schema, Node value, Subject subject) {
    public static List<FurtherSchema> of(Schema type, Node properties, Subject whole, IndexedTemplate template) {
        List<FurtherSchema> found = new ArrayList<>();
        for (Schema further : type.children("also")) {
            List<String> pathAndName = Schema.textsOf(further.node());
            String path = pathAndName.get(0);
            for (Node value : WrittenValues.at(properties, path)) {
                Node schema =
                        Intrinsic.of(value) != null ? null : template.catalog().shared(pathAndName.get(1));
                if (schema != null) {
                    found.add(new FurtherSchema(
                            pathAndName.get(1),
                            Schema.of(schema),
                            value,
                            path.isEmpty() ? whole : subject(path, value)));
                }
            }
        }
        return found;
    }

    private static Subject subject(String path, Node value) {
        String keys = path.replace("/*", "");
        Subject named = new Subject(Wording.quote(keys.substring(keys.lastIndexOf('/') + 1)), value);
        return path.endsWith("*") ? named.item(value) : named;
    }

    public boolean isPolicy() {
        return name.startsWith("policy/");
    }

    /** Instance types and engine versions, which age faster than the rest. */
    public boolean isOffering() {
        return name.startsWith("offering/");
    }
}
