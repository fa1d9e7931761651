package dev.stackc.stack.heat;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Expansion;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.environment.MergedEnvironment;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.rule.HeatCycle;
import dev.stackc.stack.heat.rule.HeatSize;
import dev.stackc.stack.heat.template.HeatFindings;
import dev.stackc.stack.heat.template.HeatTemplate;
import dev.stackc.stack.heat.template.HeatTemplateReader;
import dev.stackc.stack.heat.template.Parameter;
import dev.stackc.stack.heat.template.ParameterValues;
import dev.stackc.stack.heat.template.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the templates of one stack share while it is resolved. */
public final class HeatResolution {
    /** Heat's default for {@code max_nested_stack_depth}. */
    private static final int USUAL_DEPTH = 5;

    final StackInputs inputs;
    final ResolveOptions options;
    final Expansion expansion;
    final MergedEnvironment environment;
    private final HeatFindings findings = new HeatFindings();
    private final Map<SourceFile, Optional<HeatTemplate>> templates = new HashMap<>();
    private final Map<SourceFile, HeatStack> firstUses = new LinkedHashMap<>();
    private boolean hidesAny;

    public HeatResolution(StackInputs inputs, ResolveOptions options) {
        this.inputs = inputs;
        this.options = options;
        this.expansion = new Expansion(options.budget());
        this.environment = MergedEnvironment.of(inputs.environments(), options.documents());
    }

    public HeatFindings findings() {
        return findings;
    }

    /** The names that the environments and the deployment give values to. */
    public List<ScalarNode> givenNames() {
        List<ScalarNode> names = new ArrayList<>(environment.parameterNames());
        for (MapNode.Entry given : inputs.parameters()) {
            names.add(given.key());
        }
        return names;
    }

    /** One stack for each template that has been resolved so far. */
    public Collection<HeatStack> firstUses() {
        return Collections.unmodifiableCollection(firstUses.values());
    }

    public boolean hasRead(SourceFile file) {
        return templates.containsKey(file);
    }

    /** The whole stack. It is empty and not expanded where its template is too faulty to read. */
    public HeatStack root() {
        return top(inputs.template(), true);
    }

    /** A template that is sent along, and that no resource uses. */
    public HeatStack unused(SourceFile file) {
        return top(file, false);
    }

    private HeatStack top(SourceFile file, boolean deployed) {
        HeatTemplate template = template(file, false);
        if (template == null) {
            expansion.leaveOut("", file.firstLine(), "this is no HOT template that Heat would take");
            template = new HeatTemplate(file, Version.WALLABY, Map.of(), Map.of(), Map.of(), Map.of());
        }
        Map<String, Term> given = new HashMap<>();
        for (Parameter parameter : deployed ? template.parameters().values() : List.<Parameter>of()) {
            Term value = environment.parameter(parameter);
            for (MapNode.Entry entry : inputs.parameters()) {
                value = entry.name().equals(parameter.name().text())
                                && !entry.value().isNull()
                        ? Term.data(entry.value())
                        : value;
            }
            if (value != null) {
                given.put(parameter.name().text(), ParameterValues.check(parameter, value, "value", true, findings));
            }
        }
        return instance(template, given, environment.registry(), Position.top(findings), null);
    }

    /** The stack that a resource nests; null where it is left out. */
    @Nullable
    HeatStack nested(HeatResource owner, Implementation.Nested nested) {
        SourceFile file = nested.template().file();
        int depth = 0;
        for (HeatResource outer = owner; outer != null; outer = outer.parent()) {
            if (outer.stack().file().equals(file)) {
                if (owner.position().certain()) {
                    owner.position().report(HeatCycle.RULE, owner.span(), file.name() + " comes to hold itself");
                }
                expansion.leaveOut(owner.address(), owner.span(), "its template holds itself");
                return null;
            }
            depth += outer.role() == Resource.Role.PLAIN ? 0 : 1;
        }
        Limit.NESTING.check(depth);
        // Heat makes a nested stack of a group too.
        if (depth > USUAL_DEPTH && depth - (owner.isMember() ? 2 : 1) <= USUAL_DEPTH) {
            findings.add(
                    HeatSize.RULE,
                    owner.span(),
                    "templates are nested deeper than the " + USUAL_DEPTH + " levels that Heat takes by default",
                    "the cloud's setting is max_nested_stack_depth");
        }
        if ((owner.position().isDormant() && firstUses.containsKey(file))
                || !expansion.allowsResources(
                        nested.template().resources().size() + 1L, owner.address(), owner.span())) {
            return null;
        }
        Term properties = owner.properties();
        Map<String, Term> given = new HashMap<>();
        for (String name : nested.template().parameters().keySet()) {
            Term value = properties instanceof Term.Fields ? properties.get(name) : properties;
            if (value != null) {
                given.put(name, value);
            }
        }
        return instance(
                nested.template(),
                given,
                nested.registry().inside(owner.name()),
                owner.position().nested(),
                owner);
    }

    private HeatStack instance(
            HeatTemplate template,
            Map<String, Term> given,
            Registry registry,
            Position position,
            @Nullable HeatResource owner) {
        Map<String, Term> values = new LinkedHashMap<>();
        for (Parameter parameter : template.parameters().values()) {
            Term value = value(parameter, given.get(parameter.name().text()), !position.isDormant());
            if (parameter.hidden()) {
                hidesAny = true;
                value = value.hiddenAt(parameter
                        .name()
                        .span()
                        .file()
                        .span(
                                parameter.name().span().start(),
                                parameter.name().span().start()));
                findings.hide(value.span());
            }
            values.put(
                    parameter.name().text(),
                    position.isDormant() ? Parameter.unjudged(parameter.shape(), value) : value);
        }
        HeatStack stack = new HeatStack(this, template, values, registry, position, owner);
        firstUses.putIfAbsent(template.file(), stack);
        return stack;
    }

    private Term value(Parameter parameter, @Nullable Term given, boolean created) {
        Term shared = environment.parameterDefault(parameter);
        Node own = parameter.standard();
        Term standard = own == null
                ? parameter.unset()
                : ParameterValues.check(
                        parameter, Term.data(own), "default", created && given == null && shared == null, findings);
        if (given != null) {
            Term converted = ParameterValues.convert(parameter.shape(), given);
            return converted == null ? Parameter.unjudged(parameter.shape(), given) : converted;
        }
        return shared == null ? standard : ParameterValues.check(parameter, shared, "value", true, findings);
    }

    /** False while no value can be sensitive, which saves looking. */
    boolean hidesAny() {
        return hidesAny;
    }

    /** Null where the file is faulty, which is reported once. */
    @Nullable
    HeatTemplate template(SourceFile file, boolean nested) {
        Optional<HeatTemplate> known = templates.get(file);
        if (known == null) {
            Document document = options.documents().document(file);
            known = Optional.ofNullable(
                    document == null
                            ? null
                            : HeatTemplateReader.read(file, document, nested, options.cloud(), findings));
            templates.put(file, known);
        }
        return known.orElse(null);
    }

    @Nullable
    SourceFile file(SourceFile from, String path, Span place) {
        return HeatAttachments.find(from, path, place, inputs.files(), findings);
    }
}
