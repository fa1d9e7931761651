package dev.stackc.lsp.keys;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.project.Project;
import dev.stackc.source.Resources;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.stack.heat.catalog.HeatCatalog;
import dev.stackc.stack.heat.catalog.ResourceType;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The roots from which keys are found. For one thread at a time. */
public final class Catalogs {
    /** The fact about a property that only the cloud sets. */
    public static final String READ_ONLY = "read-only";

    private final CloudFormationCatalog aws = CloudFormationCatalog.BUNDLED;

    /** The top of {@code stackc.yaml}. */
    public Key projectFile() {
        SourceFile schema = SourceFile.of("schema.yaml", Resources.text(Project.class, "schema.yaml"));
        return SchemaKey.of(Project.FILE_NAME, YamlReader.read(schema).root(), path -> List.of());
    }

    public List<String> typeNames(boolean heat) {
        return heat ? HeatCatalog.BUNDLED.typeNames() : aws.typeNames();
    }

    /** A resource type, whose children are its properties; null where the catalog has none of that name. */
    public @Nullable Key type(String name, boolean heat) {
        if (heat) {
            ResourceType type = HeatCatalog.BUNDLED.find(name);
            return type == null ? null : new HeatKey(type, List.of(), type.properties());
        }
        Node schema = aws.type(name);
        return schema == null ? null : SchemaKey.of(name, schema, path -> awsFacts(name, schema, path));
    }

    private static List<String> awsFacts(String type, Node schema, List<String> path) {
        if (path.isEmpty()) {
            return schema.get("attributes") instanceof MapNode attributes
                            && !attributes.names().isEmpty()
                    ? List.of("attributes: " + String.join(", ", attributes.names()))
                    : List.of();
        }
        if (schema.get("readOnly") instanceof ListNode readOnly
                && readOnly.items().stream()
                        .anyMatch(each -> String.join("/", path).equals(each.string()))) {
            return List.of(READ_ONLY);
        }
        if (CloudFormationCatalog.forcesReplacement(type, path)) {
            return List.of("a change replaces the resource");
        }
        return CloudFormationCatalog.mayForceReplacement(type, path)
                ? List.of("a change may replace the resource")
                : List.of();
    }

    /** The page of the cloud's own manual, since the catalogs hold facts and no prose. */
    public static String manual(String type, boolean heat) {
        if (heat) {
            return "https://docs.openstack.org/heat/latest/template_guide/"
                    + (type.startsWith("OS::") ? "openstack" : "cfn") + ".html#" + type;
        }
        String page = type.substring(type.indexOf("::") + 2).replace("::", "-").toLowerCase(Locale.ROOT);
        return "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/aws-resource-" + page + ".html";
    }
}
