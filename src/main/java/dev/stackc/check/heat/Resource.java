package dev.stackc.check.heat;

import dev.stackc.source.Span;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A resource of one instance of a template, filled in as its check goes on. Compared by identity. */
final class Resource {
    /** Stands for the outputs among the users, as no resource has an empty name. */
    static final String OUTPUTS = "";

    private final Template.Definition definition;
    private final Truth enabled;
    private final Map<Resource, Span> dependencies = new LinkedHashMap<>();
    private final Set<String> users = new HashSet<>();
    private Implementation implementation = new Implementation.Opaque();
    private Implementation member = new Implementation.Opaque();
    private Term properties;

    Resource(Template.Definition definition, Truth enabled) {
        this.definition = definition;
        this.enabled = enabled;
        this.properties = Term.unknown(span());
    }

    Template.Definition definition() {
        return definition;
    }

    String name() {
        return definition.name().text();
    }

    Span span() {
        return definition.name().span();
    }

    Truth enabled() {
        return enabled;
    }

    Implementation implementation() {
        return implementation;
    }

    void setImplementation(Implementation implementation) {
        this.implementation = implementation;
    }

    boolean is(String type) {
        return implementation.builtinName().equals(type);
    }

    /** What a group is made of. */
    Implementation member() {
        return member;
    }

    void setMember(Implementation member) {
        this.member = member;
    }

    /** Once checked, they have their current names and their schema's types. */
    Term properties() {
        return properties;
    }

    void setProperties(Term properties) {
        this.properties = properties;
    }

    /** What this resource surely waits for, each with the first place that says so. */
    Map<Resource, Span> dependencies() {
        return dependencies;
    }

    /** The names of the resources that read this one's id or attributes. */
    Set<String> users() {
        return users;
    }
}
