package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationDuplicateIdentifier;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaDialect;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two resources that would be the same thing in the account, such as two buckets of one name. */
public final class DuplicateIdentifiers {
    private DuplicateIdentifiers() {}

    public static void check(IndexedTemplate template) {
        Map<String, DeclaredResource> seen = new HashMap<>();
        for (DeclaredResource resource : template.resources()) {
            List<String> keys = identifyingKeys(resource, template);
            StringBuilder identity = new StringBuilder(resource.type());
            Node last = null;
            for (String key : keys) {
                last = resource.property(key);
                if (last == null || WrittenValues.presence(last) != SchemaDialect.Occurrence.PRESENT) {
                    last = null;
                    break;
                }
                identity.append(' ').append(last.toValue().repr());
            }
            if (last == null || Placeholder.isIn(identity.toString())) {
                continue;
            }
            DeclaredResource earlier = seen.putIfAbsent(identity.toString(), resource);
            if (earlier != null && earlier.coexistsWith(resource)) {
                template.findings()
                        .report(
                                CloudFormationDuplicateIdentifier.RULE,
                                last,
                                Wording.quote(resource.name()) + " has the same " + Wording.joined(keys, "and") + " as "
                                        + Wording.quote(earlier.name()));
            }
        }
    }

    private static List<String> identifyingKeys(DeclaredResource resource, IndexedTemplate template) {
        if (resource.is("AWS::EC2::SubnetRouteTableAssociation")) {
            return List.of("SubnetId");
        }
        Node type = template.catalog().type(resource.type());
        List<String> keys = type == null ? List.of() : Schema.of(type).texts("identifier");
        return type != null && Collections.disjoint(keys, Schema.of(type).texts("readOnly")) ? keys : List.of();
    }
}
