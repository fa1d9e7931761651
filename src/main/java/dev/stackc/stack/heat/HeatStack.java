package dev.stackc.stack.heat;

import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.Presence;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.template.HeatTemplate;
import dev.stackc.stack.heat.template.Version;
import dev.stackc.value.None;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A template with one set of parameter values: the stack that Heat would make of it. */
public final class HeatStack implements ResolvedStack {
    final HeatResolution resolution;
    final Registry registry;
    final HeatEvaluator evaluator;
    private final HeatTemplate template;
    private final Map<String, Term> parameters;
    private final Position position;
    private final @Nullable HeatResource owner;
    private final HeatConditions conditions;
    private final Map<String, HeatResource> resources = new LinkedHashMap<>();
    private final Map<String, Output> outputs = new HashMap<>();
    private final Set<String> readParameters = new HashSet<>();

    HeatStack(
            HeatResolution resolution,
            HeatTemplate template,
            Map<String, Term> parameters,
            Registry registry,
            Position position,
            @Nullable HeatResource owner) {
        this.resolution = resolution;
        this.template = template;
        this.parameters = parameters;
        this.registry = registry;
        this.position = position;
        this.owner = owner;
        this.evaluator = new HeatEvaluator(this);
        this.conditions = new HeatConditions(template.conditions(), evaluator, position);
        for (HeatTemplate.Definition definition : template.resources().values()) {
            Presence own = Presence.when(conditions.decide(definition.get("condition"), position));
            resources.put(definition.name().text(), HeatResource.declared(this, definition, own, position));
        }
    }

    /** Works out every expression of the template, so that each of its faults has been met. */
    public void resolveAll() {
        for (HeatResource resource : resources.values()) {
            resource.resolve();
        }
        for (String name : template.outputs().keySet()) {
            resolveOutput(name);
        }
        conditions.checkUnused();
    }

    @Override
    public StackInputs inputs() {
        return resolution.inputs;
    }

    @Override
    public SourceFile file() {
        return template.file();
    }

    @Override
    public Map<String, Term> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    @Override
    public Collection<HeatResource> resources() {
        return Collections.unmodifiableCollection(resources.values());
    }

    @Override
    public Map<String, Output> outputs() {
        Map<String, Output> all = new LinkedHashMap<>();
        for (String name : template.outputs().keySet()) {
            all.put(name, Objects.requireNonNull(output(name)));
        }
        return all;
    }

    @Nullable
    Output output(String name) {
        resolveOutput(name);
        return outputs.get(name);
    }

    private void resolveOutput(String name) {
        HeatTemplate.Definition definition = template.outputs().get(name);
        if (definition == null || outputs.containsKey(name)) {
            return;
        }
        Span span = definition.name().span();
        Presence presence = Presence.when(conditions.decide(definition.get("condition"), position));
        Node written = definition.get("value");
        Term value = written == null
                ? Term.of(None.NONE, span)
                : evaluator.evaluate(
                        written,
                        position.within(Position.Reach.VALIDATED).under(presence.truth(), Position.Reach.NOWHERE));
        outputs.put(name, new Output(span, value, presence, null));
    }

    @Override
    public List<NotExpanded> notExpanded() {
        return resolution.expansion.leftOut();
    }

    public HeatTemplate template() {
        return template;
    }

    public Version version() {
        return template.version();
    }

    public Position position() {
        return position;
    }

    public @Nullable HeatResource resource(String name) {
        return resources.get(name);
    }

    public Set<String> resourceNames() {
        return Collections.unmodifiableSet(resources.keySet());
    }

    /** The resource that nests this stack. */
    @Nullable
    HeatResource owner() {
        return owner;
    }

    HeatConditions conditions() {
        return conditions;
    }

    void noteRead(Collection<String> names) {
        readParameters.addAll(names);
    }

    /** After {@link #resolveAll}: whether any expression reads the parameter, even one that is switched off. */
    public boolean readsParameter(String name) {
        return readParameters.contains(name);
    }

    public boolean usesCondition(String name) {
        return conditions.isUsed(name);
    }
}
