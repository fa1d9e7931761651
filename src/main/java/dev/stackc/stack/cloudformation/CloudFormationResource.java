package dev.stackc.stack.cloudformation;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Presence;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A resource of one use of a template. It is worked out when it is first read. */
public final class CloudFormationResource implements Resource {
    private static final List<String> SETTINGS =
            List.of("Metadata", "DeletionPolicy", "UpdateReplacePolicy", "UpdatePolicy", "CreationPolicy");

    private final CloudFormationStack stack;
    private final MapNode.Entry entry;
    private final Map<Resource, Dependency> dependencies = new LinkedHashMap<>();
    private Term properties;
    private Term settings;
    private @Nullable CloudFormationStack nested;
    private boolean resolved;

    CloudFormationResource(CloudFormationStack stack, MapNode.Entry entry) {
        this.stack = stack;
        this.entry = entry;
        this.properties = new Term.Fields(entry.key().span(), Map.of());
        this.settings = properties;
    }

    private void resolve() {
        if (resolved) {
            return;
        }
        resolved = true;
        CloudFormationEvaluator evaluator = new CloudFormationEvaluator(stack, this);
        Node written = entry.value().get("Properties");
        properties = written == null || written.isNull() ? properties : evaluator.value(written);
        Map<String, Term.Field> fields = new LinkedHashMap<>();
        for (MapNode.Entry setting : entry.value().entries()) {
            if (SETTINGS.contains(setting.name())) {
                fields.put(setting.name(), new Term.Field(setting.key().span(), evaluator.value(setting.value())));
            }
        }
        settings = new Term.Fields(span(), fields);
        for (Node name : WrittenValues.oneOrMany(entry.value().get("DependsOn"))) {
            CloudFormationResource awaited = stack.resource(name.toValue().str());
            if (awaited != null) {
                dependOn(awaited, new Dependency(name.span(), false, true));
            }
        }
        if (is(CloudFormation.STACK) && presence().mayBeCreated()) {
            nest();
        }
    }

    private void nest() {
        SourceFile file = template();
        Term given = properties.get("Parameters");
        int depth = 0;
        for (CloudFormationResource outer = this; outer != null; outer = outer.parent()) {
            file = outer.stack.file().equals(file) ? null : file;
            Limit.NESTING.check(++depth);
        }
        if (file == null
                || given instanceof Term.Unknown
                || !stack.shared.expansion().allowsResources(1 + file.text().length() / 1000, address(), span())) {
            return;
        }
        Map<String, Term> values = new HashMap<>();
        if (given != null) {
            given.fields().forEach((name, field) -> values.put(name, field.value()));
        }
        nested = new CloudFormationStack(stack.shared, file, values, this);
        if (given instanceof Term.Fields) {
            hide(given, nested.parameters());
        }
    }

    private @Nullable SourceFile template() {
        Term url = properties.get("TemplateURL");
        String path = url == null ? null : url.text();
        try {
            return path == null
                    ? null
                    : Attachment.lookUp(stack.file(), path, stack.inputs().files());
        } catch (Fault reportedByTheChecks) {
            return null;
        }
    }

    /** What is given to a {@code NoEcho} parameter is hidden where it is given, too. */
    private void hide(Term given, Map<String, Term> taken) {
        Map<String, Term.Field> values = new LinkedHashMap<>(given.fields());
        values.replaceAll(
                (name, field) -> taken.getOrDefault(name, field.value()).isSensitive()
                        ? new Term.Field(field.key(), field.value().hiddenAt(field.key()))
                        : field);
        Map<String, Term.Field> fields = new LinkedHashMap<>(properties.fields());
        fields.computeIfPresent(
                "Parameters", (name, field) -> new Term.Field(field.key(), new Term.Fields(given.span(), values)));
        properties = new Term.Fields(properties.span(), fields);
    }

    void dependOn(CloudFormationResource other, Dependency dependency) {
        dependencies.merge(other, dependency, Dependency::with);
    }

    /** The definition, with loops written out and nothing else evaluated. */
    public Node written() {
        return entry.value();
    }

    public CloudFormationStack stack() {
        return stack;
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public @Nullable CloudFormationResource parent() {
        return stack.owner;
    }

    @Override
    public Span span() {
        return entry.key().span();
    }

    @Override
    public String type() {
        return Objects.requireNonNullElse(WrittenValues.text(entry.value().get("Type")), "");
    }

    @Override
    public Role role() {
        return is(CloudFormation.STACK) ? Role.NESTED_STACK : Role.PLAIN;
    }

    @Override
    public Presence presence() {
        Presence own = stack.presence(entry.value());
        return stack.owner == null ? own : stack.owner.presence().and(own);
    }

    @Override
    public Term properties() {
        resolve();
        return properties;
    }

    @Override
    public Term settings() {
        resolve();
        return settings;
    }

    @Override
    public Map<Resource, Dependency> dependencies() {
        resolve();
        return Collections.unmodifiableMap(dependencies);
    }

    @Override
    public @Nullable CloudFormationStack nested() {
        resolve();
        return nested;
    }

    @Override
    public List<CloudFormationResource> children() {
        CloudFormationStack inner = nested();
        return inner == null ? List.of() : List.copyOf(inner.resources());
    }
}
