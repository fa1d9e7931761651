package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Marks;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.FileLookup;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.value.Str;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A template, and the local ones that it nests.
 *
 * @param name unique within the stack, and safe in a URL
 * @param root with short tags in their long form
 * @param children by the logical id of their resource
 */
record NestedTemplates(String name, SourceFile file, Node root, Map<String, Child> children) {
    static final String STACK = "AWS::CloudFormation::Stack";

    private static final int NAME_LENGTH = 100;

    /** A nested template, and the {@code TemplateURL} that names it. */
    record Child(Node url, NestedTemplates template) {}

    static NestedTemplates read(SourceFile file, FileLookup neighbours) {
        return read(file, neighbours, new HashMap<>());
    }

    private static NestedTemplates read(
            SourceFile file, FileLookup neighbours, Map<SourceFile, Optional<NestedTemplates>> known) {
        Optional<NestedTemplates> earlier = known.putIfAbsent(file, Optional.empty());
        if (earlier != null) {
            return earlier.orElseThrow(() -> DeployInvalid.RULE.fault(file.name() + " is nested in itself"));
        }
        Node root = ShortTags.expand(Document.parse(file).root());
        Map<String, Child> children = new LinkedHashMap<>();
        Node resources = root.get("Resources");
        for (MapNode.Entry resource : resources == null ? List.<MapNode.Entry>of() : resources.entries()) {
            Node type = resource.value().get("Type");
            Node properties = resource.value().get("Properties");
            Node url = properties == null ? null : properties.get("TemplateURL");
            String path = url == null ? null : url.string();
            if (type != null && STACK.equals(type.string()) && url != null && path != null && !path.contains("://")) {
                try {
                    SourceFile nested = Objects.requireNonNull(neighbours.find(file, path));
                    children.put(resource.name(), new Child(url, read(nested, neighbours, known)));
                } catch (Fault fault) {
                    throw fault.orAt(url.span());
                }
            }
        }
        String name = Marks.fit(file.name().replace("/", ":").replace("+", ":").replace("@", ":"), NAME_LENGTH);
        NestedTemplates template = new NestedTemplates(name, file, root, children);
        known.put(file, Optional.of(template));
        return template;
    }

    /** This one first, and each other once, by name. */
    Map<String, NestedTemplates> all() {
        Map<String, NestedTemplates> all = new LinkedHashMap<>();
        collect(all);
        return all;
    }

    private void collect(Map<String, NestedTemplates> all) {
        if (all.putIfAbsent(name, this) == null) {
            children.values().forEach(child -> child.template().collect(all));
        }
    }

    /** The text with each local {@code TemplateURL} replaced, and every other byte as it was. */
    String text(Function<NestedTemplates, String> urls) {
        Map<Integer, Child> fromTheEnd = new TreeMap<>(Comparator.reverseOrder());
        children.values().forEach(child -> fromTheEnd.put(child.url().span().start(), child));
        StringBuilder text = new StringBuilder(file.text());
        for (Child child : fromTheEnd.values()) {
            Span written = child.url().span();
            String anchor = written.text().startsWith("&") ? written.text().split("\\s", 2)[0] + " " : "";
            text.replace(
                    written.start(),
                    written.start() + written.text().stripTrailing().length(),
                    anchor + JsonWriter.compact(Str.of(urls.apply(child.template()))));
        }
        return text.toString();
    }

    /** Where a resource is defined, or the nearest nested stack around it. */
    @Nullable
    Span locate(List<String> path) {
        MapNode.Entry entry = !path.isEmpty() && root.get("Resources") instanceof MapNode resources
                ? resources.entry(path.get(0))
                : null;
        if (entry == null) {
            return null;
        }
        Child child = children.get(entry.name());
        Span inner = child == null ? null : child.template().locate(path.subList(1, path.size()));
        return inner != null ? inner : entry.key().span();
    }
}
