package dev.stackc.stack.cloudformation;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Expansion;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.Presence;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Shape;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A template with one set of parameter values: the stack that CloudFormation would make of it. Whatever is malformed is
 * unknown here, and is reported by the checks of the template's form.
 */
public final class CloudFormationStack implements ResolvedStack {
    /** What the templates of one stack have in common. */
    record Shared(StackInputs inputs, ResolveOptions options, Expansion expansion, Map<SourceFile, Node> roots) {}

    final Shared shared;
    final @Nullable CloudFormationResource owner;
    private final SourceFile file;
    private final Map<String, Term> parameters = new LinkedHashMap<>();
    private final Map<String, Term> conditions = new HashMap<>();
    private final Map<String, CloudFormationResource> resources = new LinkedHashMap<>();
    private final Map<String, Output> outputs = new HashMap<>();
    private final Node looped;
    private Node root;

    CloudFormationStack(
            Shared shared, SourceFile file, Map<String, Term> given, @Nullable CloudFormationResource owner) {
        this.shared = shared;
        this.file = file;
        this.owner = owner;
        this.root = read(shared, file);
        for (MapNode.Entry entry : section("Parameters")) {
            boolean takesDefault = owner != null
                    || shared.inputs().complete()
                    || shared.options().takesDefaults();
            parameters.put(entry.name(), CloudFormationParameters.value(entry, given.get(entry.name()), takesDefault));
        }
        // The loops read parameters and mappings of the template as it is written.
        this.looped = new ForEach(this).expand(root);
        this.root = file.text().contains(ServerlessTransform.NAME) ? ServerlessTransform.expand(looped) : looped;
        for (MapNode.Entry entry : section("Resources")) {
            if (Intrinsic.generatesEntries(entry.name())) {
                shared.expansion()
                        .leaveOut(
                                address(entry.name()),
                                entry.key().span(),
                                "what " + entry.name() + " makes is not known");
            } else {
                resources.put(entry.name(), new CloudFormationResource(this, entry));
            }
        }
        for (Node transform : WrittenValues.oneOrMany(root.get("Transform"))) {
            String name = WrittenValues.text(transform instanceof MapNode ? transform.get("Name") : transform);
            if (name == null || !name.startsWith("AWS::") || name.equals("AWS::Include")) {
                shared.expansion()
                        .leaveOut(
                                owner == null ? "" : owner.address(),
                                transform.span(),
                                "a macro rewrites the template");
            }
        }
    }

    private static Node read(Shared shared, SourceFile file) {
        Node root = shared.roots().get(file);
        if (root == null) {
            Document document = shared.options().documents().document(file);
            root = document == null
                    ? new MapNode(file.firstLine(), null, List.of())
                    : ShortTags.expand(document.root());
            shared.roots().put(file, root);
        }
        return root;
    }

    /** The template in its long form, with each {@code Fn::ForEach} over a known list written out. */
    public Node beforeServerless() {
        return looped;
    }

    /** The same with the resources that SAM generates in the place of its own. */
    public Node expanded() {
        return root;
    }

    String address(String name) {
        return owner == null ? name : owner.address() + "/" + name;
    }

    private List<MapNode.Entry> section(String name) {
        return WrittenValues.entries(root.get(name));
    }

    @Nullable
    Node declaration(String section, String name) {
        Node declarations = root.get(section);
        return declarations == null ? null : declarations.get(name);
    }

    /** The value of any expression of this template. */
    public Term evaluate(Node expression) {
        return new CloudFormationEvaluator(this, null).value(expression);
    }

    /** A boolean, or an unknown that says what the condition hangs on. */
    public Term condition(String name, Span use) {
        Term known = conditions.get(name);
        if (known == null) {
            Node definition = declaration("Conditions", name);
            // Entered first as unknown, which ends a cycle.
            known = new Term.Unknown(use, Shape.BOOLEAN, "Condition", List.of(Term.of(name, use)));
            conditions.put(name, known);
            if (definition != null) {
                known = new CloudFormationEvaluator(this, null).truth(definition);
                conditions.put(name, known);
            }
        }
        // An undecided condition holds those that it names, so each use is one more copy of them.
        return shared.expansion().allows(known, "", use)
                ? known
                : new Term.Unknown(use, Shape.BOOLEAN, "Condition", List.of(Term.of(name, use)));
    }

    /** By the {@code Condition} of a resource or an output. */
    Presence presence(Node definition) {
        return definition.get("Condition") instanceof ScalarNode name && !name.isNull()
                ? Presence.when(condition(name.text(), name.span()))
                : Presence.CREATED;
    }

    @Override
    public StackInputs inputs() {
        return shared.inputs();
    }

    @Override
    public SourceFile file() {
        return file;
    }

    @Override
    public Map<String, Term> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    @Override
    public Collection<CloudFormationResource> resources() {
        return Collections.unmodifiableCollection(resources.values());
    }

    public @Nullable CloudFormationResource resource(String name) {
        return resources.get(name);
    }

    @Override
    public Map<String, Output> outputs() {
        Map<String, Output> all = new LinkedHashMap<>();
        for (MapNode.Entry entry : section("Outputs")) {
            Output output = output(entry.name());
            if (output != null) {
                all.put(entry.name(), output);
            }
        }
        return all;
    }

    @Nullable
    Output output(String name) {
        MapNode.Entry entry = root.get("Outputs") instanceof MapNode section ? section.entry(name) : null;
        Node value = entry == null ? null : entry.value().get("Value");
        if (entry != null && value != null && !outputs.containsKey(name)) {
            Node export = entry.value().get("Export");
            outputs.put(
                    name,
                    new Output(
                            entry.key().span(),
                            evaluate(value),
                            presence(entry.value()),
                            export == null ? null : evaluate(export).get("Name")));
        }
        return outputs.get(name);
    }

    @Override
    public List<NotExpanded> notExpanded() {
        return shared.expansion().leftOut();
    }
}
