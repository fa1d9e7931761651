package dev.stackc.review.diff;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.source.Budget;
import dev.stackc.source.SourceFile;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One use of a template: the stack itself, or a nested one with the parameters that its parent gives it. */
public final class StackTemplate {
    private static final Map<String, String> MEMBER_KEYS =
            Map.of("OS::Heat::ResourceGroup", "resource_def", "OS::Heat::AutoScalingGroup", "resource");

    final Dialect dialect;
    final Node root;
    final Bindings bindings;
    private final Shared shared;
    private final SourceFile file;
    private final @Nullable StackTemplate parent;

    /** What the templates of one stack have in common. */
    private record Shared(StackFiles files, Map<SourceFile, Node> parsed, Set<SourceFile> reached, Budget budget) {}

    private StackTemplate(Shared shared, SourceFile file, @Nullable StackTemplate parent, Map<String, Node> given) {
        this.shared = shared;
        this.file = file;
        this.parent = parent;
        this.dialect = Dialect.of(shared.files().kind());
        this.root = shared.parsed().computeIfAbsent(file, dialect::parse);
        this.bindings = new Bindings(dialect, root, given, this::find, shared.budget());
        // Templates that each nest the next several times multiply, so a use costs far more than a value.
        shared.budget().spend(500);
    }

    /** The stack's own template, or null where it has none. Throws a fault where it cannot be parsed. */
    public static @Nullable StackTemplate of(StackFiles files) {
        SourceFile main = files.main();
        if (main == null) {
            return null;
        }
        Map<String, Node> given = new LinkedHashMap<>();
        files.parameters().forEach((name, value) -> given.put(name, Nodes.of(value, main.firstLine())));
        return new StackTemplate(new Shared(files, new HashMap<>(), new HashSet<>(), new Budget()), main, null, given);
    }

    public SourceFile file() {
        return file;
    }

    /** The resources as they are written. */
    public List<MapNode.Entry> resources() {
        return Trees.entries(root.get(dialect.resources));
    }

    /** The nested templates and other files that have been asked for so far, anywhere in the stack. */
    Set<SourceFile> reached() {
        return Collections.unmodifiableSet(shared.reached());
    }

    /** The same, after asking for all of them. */
    Set<SourceFile> reachAll() {
        for (MapNode.Entry entry : resources()) {
            StackTemplate nested = nested(resolve(entry.value()));
            if (nested != null) {
                nested.reachAll();
            }
        }
        return reached();
    }

    public String typeOf(@Nullable Node resource) {
        return Objects.requireNonNullElse(Trees.text(Trees.at(resource, dialect.type)), "");
    }

    /** A resource with parameters, files and decided conditions filled in. */
    public Node resolve(Node resource) {
        return bindings.resolve(resource, name -> false);
    }

    /** False where the resource's condition is known not to hold. */
    public boolean creates(Node resource) {
        Node condition = resource.get(dialect.condition);
        return condition == null || bindings.truth(condition).orElse(true);
    }

    /** The key of a group's properties that defines its members; null for any other resource. */
    @Nullable
    String memberKey(Node resource) {
        return MEMBER_KEYS.get(typeOf(resource));
    }

    /** The definition of a group's members, through groups of groups; any other resource is its own. */
    public Node member(Node resource) {
        String key = memberKey(resource);
        Node member = key == null ? null : Trees.at(resource, dialect.properties, key);
        return member == null ? resource : member(member);
    }

    /** The size of a resolved group; empty where it is not known, or the resource is no group. */
    public OptionalLong size(Node resource) {
        if (memberKey(resource) == null) {
            return OptionalLong.empty();
        }
        for (String key : List.of("count", "desired_capacity", "min_size")) {
            Node size = Trees.at(resource, dialect.properties, key);
            if (size != null) {
                String text = Trees.text(size);
                return text != null && text.matches("\\d{1,18}") && size.tag() == null
                        ? OptionalLong.of(Long.parseLong(text))
                        : OptionalLong.empty();
            }
        }
        return OptionalLong.of(1);
    }

    /** The template that a resolved resource, or each of its members, is made from; null where there is none. */
    public @Nullable StackTemplate nested(Node resource) {
        Node member = member(resource);
        SourceFile nested = nestedFile(member);
        for (StackTemplate outer = this; outer != null; outer = outer.parent) {
            if (outer.file.equals(nested)) {
                return null;
            }
        }
        Node given = dialect == Dialect.HEAT ? member.get("properties") : Trees.at(member, "Properties", "Parameters");
        return nested == null ? null : new StackTemplate(shared, nested, this, Trees.byName(given));
    }

    private @Nullable SourceFile nestedFile(Node member) {
        String type = typeOf(member);
        if (dialect == Dialect.CLOUDFORMATION) {
            String url = Trees.text(Trees.at(member, "Properties", "TemplateURL"));
            return url != null && type.equals("AWS::CloudFormation::Stack") ? find(url) : null;
        }
        String mapped = shared.files().registry().get(type);
        SourceFile main = shared.files().main();
        if (mapped != null && main != null) {
            return mapped.contains("::") ? null : find(main, mapped);
        }
        return type.isEmpty() || type.contains("::") ? null : find(type);
    }

    private @Nullable SourceFile find(String written) {
        return find(file, written);
    }

    private @Nullable SourceFile find(SourceFile from, String written) {
        SourceFile found = shared.files().resolver().find(from, written);
        if (found != null) {
            shared.reached().add(found);
        }
        return found;
    }

    /** The other resources that a written resource names: true for those whose value it uses, false for mere order. */
    public Map<String, Boolean> dependencies(Node resource) {
        Map<String, Boolean> names = new LinkedHashMap<>();
        bindings.references(resource, name -> names.put(name, true));
        Node order = resource.get(dialect.dependsOn);
        for (Node item : order == null ? List.<Node>of() : order instanceof ListNode ? order.items() : List.of(order)) {
            String name = Trees.text(item);
            if (name != null && Trees.at(root, dialect.resources, name) != null) {
                names.putIfAbsent(name, false);
            }
        }
        return names;
    }
}
