package dev.stackc.stack;

import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a cloud would make of one template and its parameters: the whole stack, or one that is nested in it. Its parts are
 * worked out when they are first asked for, so it belongs to one thread at a time.
 */
public interface ResolvedStack {
    /** An output, with the name under which CloudFormation exports it. */
    record Output(
            Span span,
            Term value,
            Presence presence,
            @Nullable Term export) {}

    /** Of the whole stack. */
    StackInputs inputs();

    SourceFile file();

    /** The declared parameters, each with the value that it takes. */
    Map<String, Term> parameters();

    /** The template's own, in its order, with those that are not created. */
    Collection<? extends Resource> resources();

    Map<String, Output> outputs();

    /** The parts of the whole stack that were asked for and could not be worked out. */
    List<NotExpanded> notExpanded();

    /** Every resource that may be created, at any depth, each before what it holds. */
    default List<Resource> all() {
        List<Resource> all = new ArrayList<>();
        collect(resources(), true, all);
        return all;
    }

    /** The same with one member for each set of alike members, which is enough for most rules and far quicker. */
    default List<Resource> representatives() {
        List<Resource> found = new ArrayList<>();
        collect(resources(), false, found);
        return found;
    }

    private static void collect(Collection<? extends Resource> resources, boolean everyMember, List<Resource> found) {
        Span previous = null;
        for (Resource resource : resources) {
            if (resource.presence().mayBeCreated()
                    && (everyMember || !resource.span().equals(previous) || !isMember(resource))) {
                found.add(resource);
                collect(resource.children(), everyMember, found);
            }
            previous = resource.span();
        }
    }

    private static boolean isMember(Resource resource) {
        Resource parent = resource.parent();
        return parent != null && parent.role() == Resource.Role.GROUP;
    }
}
