package dev.stackc.check.heat;

import dev.stackc.document.Node;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A template with one set of parameter values: the stack that Heat would make of it. */
final class StackInstance {
    private final TemplateFamily family;
    private final Template template;
    private final Map<String, Term> values;
    private final TypeResolver types;
    private final Site site;
    private final Evaluator evaluator;
    private final Conditions conditions;
    private final AttributeCheck attributes = new AttributeCheck();
    private final Map<String, Resource> resources = new LinkedHashMap<>();
    private final Set<String> readParameters = new HashSet<>();

    StackInstance(TemplateFamily family, Template template, Map<String, Term> values, Registry registry, Site site) {
        this.family = family;
        this.template = template;
        this.values = values;
        this.types = new TypeResolver(family, template.file(), registry);
        this.site = site;
        this.evaluator = new Evaluator(this);
        this.conditions = new Conditions(template.conditions(), evaluator, site);
    }

    /** Each step needs the one before it done for all resources, since they refer to each other in any order. */
    void check() {
        for (Template.Definition definition : template.resources().values()) {
            Truth enabled = conditions.decide(definition.get("condition"), site);
            resources.put(definition.name().text(), new Resource(definition, enabled));
        }
        ResourceCheck check = new ResourceCheck(this);
        for (Resource resource : resources.values()) {
            check.evaluate(resource, siteOf(resource));
        }
        for (Resource resource : resources.values()) {
            check.checkProperties(resource, siteOf(resource));
        }
        for (Resource resource : resources.values()) {
            check.checkContent(resource, siteOf(resource));
        }
        for (Template.Definition output : template.outputs().values()) {
            Truth enabled = conditions.decide(output.get("condition"), site);
            Node value = output.get("value");
            if (value != null) {
                evaluator.evaluate(value, site.within(Site.Reach.VALIDATED).under(enabled, Site.Reach.NOWHERE));
            }
        }
        conditions.checkUnused();
        attributes.check();
        CycleCheck.check(resources.values(), site);
        RouterCheck.check(resources.values(), site);
    }

    private Site siteOf(Resource resource) {
        return site.under(resource.enabled(), Site.Reach.PARSED).ownedBy(resource);
    }

    TemplateFamily family() {
        return family;
    }

    Template template() {
        return template;
    }

    Version version() {
        return template.version();
    }

    Map<String, Term> values() {
        return values;
    }

    Set<String> readParameters() {
        return readParameters;
    }

    Map<String, Resource> resources() {
        return resources;
    }

    TypeResolver types() {
        return types;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    Conditions conditions() {
        return conditions;
    }

    AttributeCheck attributes() {
        return attributes;
    }
}
