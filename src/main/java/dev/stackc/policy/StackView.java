package dev.stackc.policy;

import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.Platform;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import dev.stackc.stack.cloudformation.CloudFormation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What all policies ask of one resolved stack, worked out once. */
final class StackView {
    /** A shorter one turns up in a script by chance. */
    private static final int SHORTEST_SECRET = 8;

    private final ResolvedStack stack;
    private final List<Resource> resources;
    private final TypeFacts types;
    private final Set<String> secrets;
    private final Map<Resource, Term> properties = new HashMap<>();
    private @Nullable CloudFormationScalars scalars;

    StackView(ResolvedStack stack, Set<String> secrets) {
        this.secrets = secrets;
        this.stack = stack;
        this.resources = stack.all();
        this.types = platform().types();
    }

    Platform platform() {
        return stack.inputs().platform();
    }

    List<Resource> resources() {
        return resources;
    }

    /** With defaults, and in their schema's types. */
    Term properties(Resource resource) {
        return properties.computeIfAbsent(resource, unseen -> {
            Term filled = types.withDefaults(resource);
            if (!(platform() instanceof CloudFormation)) {
                return filled;
            }
            scalars = scalars == null ? new CloudFormationScalars() : scalars;
            return scalars.typed(resource.type(), filled);
        });
    }

    /** Whether a hidden parameter, a project's secret or its stand-in went into a value. */
    boolean holdsSecret(Term term) {
        if (term instanceof Term.Scalar scalar) {
            String text = scalar.value().str();
            if (scalar.hidden()
                    || text.contains(Placeholder.STAND_IN)
                    || secrets.stream()
                            .map(String::strip)
                            .anyMatch(secret -> secret.length() >= SHORTEST_SECRET && text.contains(secret))) {
                return true;
            }
        }
        return term.parts().stream().anyMatch(this::holdsSecret);
    }

    /** The parts that may hold resources which no policy has seen. */
    List<NotExpanded> blindSpots() {
        Map<String, NotExpanded> spots = new LinkedHashMap<>();
        stack.notExpanded().forEach(part -> spots.put(part.address(), part));
        for (Resource resource : resources) {
            boolean absent = resource.is("OS::Heat::Stack")
                    || resource.type().endsWith("::MODULE")
                    || (resource.role() == Resource.Role.NESTED_STACK && resource.nested() == null);
            if (absent || resource.type().isEmpty()) {
                String reason = absent ? "its template is not at hand" : "its type is not known";
                spots.putIfAbsent(resource.address(), new NotExpanded(resource.address(), resource.span(), reason));
            }
        }
        // The members of a group are one place.
        Set<Span> places = new HashSet<>();
        return spots.values().stream().filter(part -> places.add(part.span())).toList();
    }

    /** Why {@link #resources} may not be exactly what is created; null where it is. */
    @Nullable
    String doubt() {
        for (Resource resource : resources) {
            if (!resource.presence().isCreated()) {
                return "it is not known whether " + Wording.quote(resource.address()) + " is created";
            }
        }
        return blindSpots().isEmpty() ? null : "not all of the stack's resources are known";
    }
}
