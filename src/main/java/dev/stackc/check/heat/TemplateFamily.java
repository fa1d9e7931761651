package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.CheckSettings;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatCycle;
import dev.stackc.stack.heat.rule.HeatSize;
import dev.stackc.stack.heat.rule.HeatUnknownParameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One check of the templates that go to Heat together. */
final class TemplateFamily {
    /** Heat's default for {@code max_nested_stack_depth}. */
    private static final int USUAL_DEPTH = 5;
    /** Bounds the work, which would otherwise multiply at each level of nesting. */
    private static final int MOST_INSTANCES_OF_A_TEMPLATE = 64;

    private final CheckContext context;
    private final Findings findings = new Findings();
    private final HeatCatalog catalog = HeatCatalog.BUNDLED;
    private final Expansion expansion = new Expansion();
    private final Attachments attachments;
    private final UserDataCheck userData;
    private final HeatEnvironment environment;
    private final Map<SourceFile, Optional<Template>> templates = new HashMap<>();
    private final Map<SourceFile, List<StackInstance>> instances = new LinkedHashMap<>();
    private final List<SourceFile> ancestors = new ArrayList<>();

    TemplateFamily(CheckContext context) {
        this.context = context;
        this.attachments = new Attachments(context, findings);
        this.userData = new UserDataCheck(context);
        this.environment = HeatEnvironment.of(context);
    }

    void check(List<SourceFile> files) {
        try {
            List<SourceFile> roots = new ArrayList<>(files);
            if (files.size() > 1) {
                roots.removeAll(attachments.nestedBy(files, environment.registry()));
            }
            for (SourceFile root : roots) {
                checkTop(root, true, roots.size() == 1);
            }
            for (SourceFile file : files) {
                if (!templates.containsKey(file)) {
                    checkTop(file, false, false);
                }
            }
            // A fault often hides a use, so what seems unused is worth a word only in a sound stack.
            if (!findings.hasErrors()) {
                for (List<StackInstance> ofOneTemplate : instances.values()) {
                    UnusedCheck.check(ofOneTemplate.get(0), findings);
                }
            }
        } finally {
            findings.reportTo(context.reporter());
        }
    }

    private void checkTop(SourceFile file, boolean deployed, boolean alone) {
        Template template = template(file, false);
        if (template == null) {
            return;
        }
        Map<String, Term> given = new HashMap<>();
        for (MapNode.Entry entry : deployed ? environment.parameters() : List.<MapNode.Entry>of()) {
            Parameter parameter = template.parameters().get(entry.name());
            if (parameter != null && !entry.value().isNull()) {
                given.put(entry.name(), fromEnvironment(parameter, entry.value()));
            } else if (parameter == null && alone) {
                String message = Wording.quote(entry.name()) + " is not a parameter of " + file.name();
                Set<String> known = template.parameters().keySet();
                findings.missing(HeatUnknownParameter.RULE, entry.key().span(), message, entry.name(), known);
            }
        }
        for (String name : context.givenParameters()) {
            given.put(name, Term.unknown(file.firstLine()));
        }
        checkInstance(template, given, environment.registry(), Site.top(findings));
    }

    /** Checks a nested template with the properties of the resource that names it. */
    void checkNested(Implementation.Nested nested, Term properties, Span place, Site parent) {
        SourceFile file = nested.template().file();
        if (ancestors.contains(file)) {
            if (parent.certain()) {
                parent.report(HeatCycle.RULE, place, file.name() + " comes to hold itself");
            }
            return;
        }
        if (ancestors.size() == USUAL_DEPTH + 1) {
            findings.add(
                    HeatSize.RULE,
                    place,
                    "templates are nested deeper than the " + USUAL_DEPTH + " levels that Heat takes by default",
                    "the cloud's setting is max_nested_stack_depth");
        }
        Map<String, Term> given = new HashMap<>();
        for (Parameter parameter : nested.template().parameters().values()) {
            Term value = properties instanceof Term.Fields
                    ? properties.get(parameter.name().text())
                    : properties;
            if (value != null) {
                given.put(parameter.name().text(), value);
            }
        }
        checkInstance(nested.template(), given, nested.registry(), parent.nested());
    }

    private void checkInstance(Template template, Map<String, Term> given, Registry registry, Site site) {
        List<StackInstance> earlier = instances.computeIfAbsent(template.file(), unseen -> new ArrayList<>());
        if (earlier.size() >= (site.isDormant() ? 1 : MOST_INSTANCES_OF_A_TEMPLATE)) {
            return;
        }
        Map<String, Term> values = new LinkedHashMap<>();
        for (Parameter parameter : template.parameters().values()) {
            Term value = value(parameter, given.get(parameter.name().text()), !site.isDormant());
            values.put(parameter.name().text(), value == null || site.isDormant() ? parameter.unset() : value);
        }
        StackInstance instance = new StackInstance(this, template, values, registry, site);
        earlier.add(instance);
        ancestors.add(template.file());
        Limit.NESTING.check(ancestors.size());
        instance.check();
        ancestors.remove(ancestors.size() - 1);
    }

    private @Nullable Term value(Parameter parameter, @Nullable Term given, boolean created) {
        Node shared = environment.parameterDefault(parameter.name().text());
        Node own = parameter.standard();
        boolean usesOwn = created && given == null && shared == null;
        Term standard = own == null ? null : ParameterValues.check(parameter, own, usesOwn, findings);
        if (given != null) {
            return ParameterValues.convert(parameter.shape(), given);
        }
        return shared == null ? standard : fromEnvironment(parameter, shared);
    }

    private Term fromEnvironment(Parameter parameter, Node value) {
        return environment.merges() ? parameter.unset() : ParameterValues.check(parameter, value, true, findings);
    }

    /** Null where the file is faulty, which is reported once. */
    @Nullable
    Template template(SourceFile file, boolean nested) {
        Optional<Template> known = templates.get(file);
        if (known == null) {
            known = Optional.ofNullable(TemplateReader.read(file, nested, context, findings));
            templates.put(file, known);
        }
        return known.orElse(null);
    }

    HeatCatalog catalog() {
        return catalog;
    }

    Expansion expansion() {
        return expansion;
    }

    CheckSettings settings() {
        return context.settings();
    }

    Attachments attachments() {
        return attachments;
    }

    UserDataCheck userData() {
        return userData;
    }

    HeatEnvironment environment() {
        return environment;
    }
}
