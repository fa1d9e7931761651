package dev.stackc.stack.heat;

import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.stack.Presence;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.template.HeatTemplate;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A resource of one use of a template, or a member of a group. It is worked out when it is first read. */
public final class HeatResource implements Resource {
    /** Stands for the outputs among the users, as no resource has an empty name. */
    static final String OUTPUTS = "";

    private final HeatStack stack;
    private final @Nullable HeatResource group;
    private final String name;
    private final Span span;
    private final Presence presence;
    private final Position position;
    private final @Nullable Term writtenType;
    private final Function<HeatResource, ResourceReader.Content> reader;
    private final Map<Resource, Dependency> dependencies = new LinkedHashMap<>();
    private final Set<String> users = new HashSet<>();
    private @Nullable Implementation implementation;
    private ResourceReader.@Nullable Content content;
    private @Nullable GroupMembers members;
    private @Nullable HeatStack nested;
    private boolean nestedTried;
    private boolean resolving;

    private HeatResource(
            HeatStack stack,
            @Nullable HeatResource group,
            String name,
            Span span,
            Presence presence,
            Position position,
            @Nullable Term writtenType,
            Function<HeatResource, ResourceReader.Content> reader) {
        this.stack = stack;
        this.group = group;
        this.name = name;
        this.span = span;
        this.presence = presence;
        this.position = group == null ? position.ownedBy(this) : position;
        this.writtenType = writtenType;
        this.reader = reader;
    }

    static HeatResource declared(HeatStack stack, HeatTemplate.Definition definition, Presence own, Position top) {
        Node type = definition.get("type");
        return new HeatResource(
                stack,
                null,
                definition.name().text(),
                definition.name().span(),
                own,
                top.under(own.truth(), Position.Reach.PARSED),
                type == null ? null : Term.data(type),
                resource -> new ResourceReader(resource).read(definition));
    }

    /** A member, whose definition is evaluated already. */
    static HeatResource member(HeatResource group, String name, Term type, Presence own, Supplier<Term> definition) {
        Position position = own.mayBeCreated() ? group.position : group.position.within(Position.Reach.NOWHERE);
        return new HeatResource(
                group.stack,
                group,
                name,
                type.span(),
                own,
                position,
                type,
                resource -> new ResourceReader(resource).read(definition.get()));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable HeatResource parent() {
        return group != null ? group : stack.owner();
    }

    @Override
    public Span span() {
        return span;
    }

    @Override
    public String type() {
        return implementation().name();
    }

    @Override
    public Role role() {
        if (implementation() instanceof Implementation.Nested || HeatAttachments.namesTemplate(type())) {
            return Role.NESTED_STACK;
        }
        return GroupMembers.isGroup(implementation().builtinName()) ? Role.GROUP : Role.PLAIN;
    }

    @Override
    public Presence presence() {
        HeatResource parent = parent();
        return parent == null ? presence : parent.presence().and(presence);
    }

    /** By its own condition alone. */
    public Truth enabled() {
        return presence.truth();
    }

    @Override
    public Term properties() {
        return content().properties();
    }

    @Override
    public Term settings() {
        return content().settings();
    }

    /** Whether the properties met their schema, so that it makes sense to hold them against each other. */
    public boolean isSound() {
        return content().sound();
    }

    @Override
    public Map<Resource, Dependency> dependencies() {
        resolve();
        return Collections.unmodifiableMap(dependencies);
    }

    @Override
    public @Nullable HeatStack nested() {
        resolve();
        if (!nestedTried && !resolving && implementation() instanceof Implementation.Nested template) {
            nestedTried = true;
            nested = stack.resolution.nested(this, template);
        }
        return nested;
    }

    @Override
    public List<HeatResource> children() {
        HeatStack inner = nested();
        return inner != null ? List.copyOf(inner.resources()) : members().list();
    }

    @Nullable
    HeatResource child(String childName) {
        HeatStack inner = nested();
        if (inner != null) {
            return inner.resource(childName);
        }
        List<HeatResource> list = members().list();
        // A member stands at its index, unless names were skipped.
        int index = childName.matches("\\d{1,9}") ? Math.min(Integer.parseInt(childName), list.size() - 1) : -1;
        while (index >= 0 && !list.get(index).name.equals(childName)) {
            index--;
        }
        return index < 0 ? null : list.get(index);
    }

    /** The members that stand for all: the first of a group, even of an empty one, and each of a chain. */
    public List<HeatResource> sampleMembers() {
        return members().samples();
    }

    GroupMembers members() {
        resolve();
        if (members == null && !resolving && role() == Role.GROUP) {
            members = GroupMembers.of(this);
        }
        return members == null ? GroupMembers.NONE : members;
    }

    /** The stack whose template defines it, or defines its group. */
    public HeatStack stack() {
        return stack;
    }

    public Position position() {
        return position;
    }

    boolean isMember() {
        return group != null;
    }

    public Implementation implementation() {
        if (implementation == null) {
            implementation = new TypeResolver(stack, registry()).resolve(writtenType, name, position);
        }
        return implementation;
    }

    private Registry registry() {
        return group == null ? stack.registry : group.registry().inside(group.name);
    }

    /** The names of the resources that read this one's id or attributes, once the whole stack is resolved. */
    public Set<String> users() {
        return Collections.unmodifiableSet(users);
    }

    void usedBy(@Nullable HeatResource user) {
        users.add(user == null ? OUTPUTS : user.name);
    }

    void dependOn(HeatResource other, Dependency dependency) {
        dependencies.merge(other, dependency, Dependency::with);
    }

    void resolve() {
        if (content == null && !resolving) {
            resolving = true;
            try {
                content = reader.apply(this);
            } finally {
                resolving = false;
            }
        }
    }

    /** Unknown to a resource that reads itself, by whatever path; the check reports that cycle. */
    private ResourceReader.Content content() {
        resolve();
        Term unknown = new Term.Unknown(span, Shape.ANY, "cycle", List.of());
        return content != null ? content : new ResourceReader.Content(unknown, unknown, false);
    }
}
