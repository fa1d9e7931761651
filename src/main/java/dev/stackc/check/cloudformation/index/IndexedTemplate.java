package dev.stackc.check.cloudformation.index;

import dev.stackc.check.CheckContext;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.schema.SchemaPatterns;
import dev.stackc.schema.Subject;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.cloudformation.CloudFormation;
import dev.stackc.stack.cloudformation.CloudFormationStack;
import dev.stackc.stack.cloudformation.catalog.CloudFormationCatalog;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A template in its long form, indexed by name, with what the checks of it share. */
public final class IndexedTemplate {
    private final SourceFile file;
    private final CloudFormationStack stack;
    private final Node written;
    private final Node root;
    private final Map<String, List<Resource>> resolved = new HashMap<>();
    private final CheckContext context;
    private final CloudFormationFindings findings;

    private final SchemaPatterns patterns = new SchemaPatterns();
    private final Map<Section, Map<String, MapNode.Entry>> declared = new EnumMap<>(Section.class);
    private final Set<Section> incomplete = new HashSet<>();
    private final Map<String, DeclaredResource> resources = new LinkedHashMap<>();
    private final Map<String, Set<String>> nestedOutputs = new HashMap<>();
    private final Transforms transforms;

    /** Where the deployment does not say what a loop runs over, the loop is written out for its parameter's default. */
    public IndexedTemplate(CloudFormationStack stack, CheckContext context) {
        this.stack = stack;
        this.file = stack.file();
        this.context = context;
        CloudFormationStack expanded = hasValues() || !hasLoops() ? stack : withDefaults();
        this.written = expanded.beforeServerless();
        this.root = expanded.expanded();
        this.findings = new CloudFormationFindings(file, written, context);
        for (Resource resource : stack.resources()) {
            resolved.computeIfAbsent(resource.type(), unseen -> new ArrayList<>())
                    .add(resource);
        }
        for (Section section : Section.values()) {
            index(section);
        }
        for (MapNode.Entry entry :
                declared.getOrDefault(Section.RESOURCES, Map.of()).values()) {
            resources.put(entry.name(), new DeclaredResource(entry.key(), entry.value()));
        }
        this.transforms = new Transforms(root, resources.values());
    }

    /** A file that parses, as the deployment has it, or else on its own. */
    public static IndexedTemplate of(SourceFile file, CheckContext context) {
        StackInputs deployment = StackInputs.of(new CloudFormation(), file, context.files());
        for (StackInputs inputs : context.stacks()) {
            deployment = inputs.template().equals(file) ? inputs : deployment;
        }
        return new IndexedTemplate(
                (CloudFormationStack) deployment.platform().resolve(deployment, context.resolveOptions()), context);
    }

    /** Whether the parameters have their values, so that one without is not left to choose. */
    public boolean hasValues() {
        return stack.inputs().complete() || !stack.inputs().template().equals(file);
    }

    public boolean hasLoops() {
        return file.text().contains("Fn::ForEach::");
    }

    /** The stack that the template makes where each parameter without a value takes its default. */
    public CloudFormationStack withDefaults() {

        return (CloudFormationStack) stack.inputs()
                .platform()
                .resolve(stack.inputs(), context.resolveOptions().takingDefaults());
    }

    public CloudFormationStack stack() {
        return stack;
    }

    /** The stack's own resources of a type. */
    public List<Resource> resolved(String type) {
        return resolved.getOrDefault(type, List.of());
    }

    /** With loops written out, and SAM's resources as they are written. */
    public Node written() {
        return written;
    }

    private void index(Section section) {
        Node body = root.get(section.key);
        if (body == null) {
            // A misspelt section is one fault; what it declares is still there for the rest to name.
            String misspelt = root instanceof MapNode sections ? Spelling.nearest(section.key, sections.names()) : null;
            body = misspelt == null ? null : root.get(misspelt);
        }
        Map<String, MapNode.Entry> entries = new LinkedHashMap<>();
        for (MapNode.Entry entry : WrittenValues.entries(body)) {
            if (Intrinsic.generatesEntries(entry.name())) {
                incomplete.add(section);
            } else {
                entries.put(entry.name(), entry);
            }
        }
        if (body != null && !body.isNull() && !(body instanceof MapNode)) {
            incomplete.add(section);
        }
        declared.put(section, entries);
    }

    /** Such as: parameter "Size". */
    public static Subject subject(Section section, MapNode.Entry declaration) {
        return new Subject(section.noun + " " + Wording.quote(declaration.name()), declaration.key());
    }

    public SourceFile file() {
        return file;
    }

    /** With loops and SAM's resources written out. */
    public Node root() {
        return root;
    }

    public CheckContext context() {
        return context;
    }

    public CloudFormationFindings findings() {
        return findings;
    }

    public CloudFormationCatalog catalog() {
        return CloudFormationCatalog.BUNDLED;
    }

    public SchemaPatterns patterns() {
        return patterns;
    }

    public Transforms transforms() {
        return transforms;
    }

    public Map<String, MapNode.Entry> declared(Section section) {
        return declared.getOrDefault(section, Map.of());
    }

    @Nullable
    public Node declaration(Section section, @Nullable String name) {
        MapNode.Entry entry = declared(section).get(name);
        return entry == null ? null : entry.value();
    }

    /** Whether the section may declare more than can be seen. */
    public boolean isIncomplete(Section section) {
        return incomplete.contains(section);
    }

    public Collection<DeclaredResource> resources() {
        return resources.values();
    }

    @Nullable
    public DeclaredResource resource(@Nullable String name) {
        return resources.get(name);
    }

    /** The resource that a value is a {@code Ref} or {@code Fn::GetAtt} of. */
    @Nullable
    public DeclaredResource target(@Nullable Node value) {
        Intrinsic call = Intrinsic.of(value);
        if (call == null) {
            return null;
        }
        if (call.is("Ref")) {
            return resource(call.argument().string());
        }
        return call.is("Fn::GetAtt") ? resource(WrittenValues.text(call.item(0))) : null;
    }

    /** By resource name, the outputs of each nested stack whose template could be read. */
    public Map<String, Set<String>> nestedOutputs() {
        return nestedOutputs;
    }
}
