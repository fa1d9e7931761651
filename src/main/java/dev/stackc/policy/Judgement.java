package dev.stackc.policy;

import dev.stackc.policy.rule.PolicyInvalid;
import dev.stackc.policy.rule.PolicyUndecided;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.template.RenderContext;
import dev.stackc.template.jinja.Undecidable;
import dev.stackc.value.Deferred;
import dev.stackc.value.HostObject;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Slot;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks one policy of each resource of one stack, under one budget. */
final class Judgement {
    /** The members of a group share their lines, and may be thousands. */
    private static final int MOST_AT_ONE_PLACE = 10;

    private final Policy policy;
    private final StackView stack;
    private final PolicyContext context;
    private final ResourceValues others;
    private final Deferred resources;
    private final Deferred shownResources;
    private final Map<Span, Findings> byPlace = new LinkedHashMap<>();

    private static final class Findings {
        final Map<String, Diagnostic> broken = new LinkedHashMap<>();
        int passedOver;

        @Nullable
        Diagnostic undecided;
    }

    /**
     * The resource in hand, with what has been read of it.
     *
     * @param item the part of it that {@code item} is; null where there is none, or an expression made it
     */
    private record Subject(
            Resource resource, ResourceValues values, PolicyScope scope, ResourceValues.@Nullable Property item) {
        Subject with(@Nullable Value value, ResourceValues.@Nullable Property source) {
            return new Subject(resource, values, scope.with(value), source);
        }
    }

    Judgement(Policy policy, StackView stack, PolicyContext context) {
        this.policy = policy;
        this.stack = stack;
        this.context = context;
        this.others = new ResourceValues(stack, false);
        this.resources = new Deferred(others::all);
        this.shownResources = new Deferred(() -> new ResourceValues(stack, true).all());
    }

    List<Diagnostic> findings() {
        List<Diagnostic> found = new ArrayList<>();
        RenderContext target = null;
        for (Resource resource : stack.resources()) {
            if (policy.isFor(resource.type())) {
                target = target == null ? context.renders().get() : target;
                Diagnostic failure = judge(resource, target);
                if (failure != null) {
                    found.add(failure);
                    break;
                }
            }
        }
        for (Findings here : byPlace.values()) {
            found.addAll(here.broken.values());
            if (here.passedOver > 0) {
                found.add(found.remove(found.size() - 1).note("and " + here.passedOver + " more that this line makes"));
            }
            if (here.undecided != null) {
                found.add(here.undecided);
            }
        }
        return found;
    }

    /** Returns the policy's own failure, if it has one. */
    private @Nullable Diagnostic judge(Resource resource, RenderContext target) {
        Subject chosen = subject(resource, target);
        Subject judged = subject(resource, target);
        try {
            Undecidable doubt = null;
            try {
                if (!chosen.scope().allHold(policy.when())) {
                    return null;
                }
            } catch (Undecidable open) {
                doubt = open;
            }
            judge(judged, 0, doubt != null ? doubt : doubtOfPresence(resource));
            return null;
        } catch (Fault fault) {
            boolean sensitive =
                    Stream.of(chosen.values(), judged.values(), others).anyMatch(ResourceValues::hasReadSensitive);
            return failure(fault.orAt(policy.place()).diagnostic(), sensitive)
                    .note(policy.rule() + " was judging " + Wording.quote(resource.address()) + ", at "
                            + resource.span().location());
        }
    }

    private Subject subject(Resource resource, RenderContext target) {
        ResourceValues values = new ResourceValues(stack, false);
        return new Subject(
                resource,
                values,
                new PolicyScope(policy, context, target, values.of(resource), resources::force, null),
                null);
    }

    /** A group of unknown size is meant to have members, so only a condition leaves a doubt. */
    private static @Nullable Undecidable doubtOfPresence(Resource resource) {
        int conditions = resource.presence().unknowns().size();
        for (Resource step = resource; step != null; step = step.parent()) {
            conditions -= step.name().equals("*") ? 1 : 0;
        }
        return conditions > 0
                ? new Undecidable(
                        "it breaks the policy if it is created, which hangs on a condition that is not known",
                        Undecidable.Certainty.NOTHING)
                : null;
    }

    /** With a doubt of whether the policy applies, what breaks it is only undecided. */
    private void judge(Subject subject, int level, @Nullable Undecidable doubt) {
        try {
            if (level < policy.each().size()) {
                Value items = Undefined.require(
                        policy.each().get(level).value(subject.scope().render()));
                ResourceValues.Property list =
                        items instanceof ListValue ? subject.values().source(items) : null;
                List<? extends Slot> slots = slots(items);
                for (int i = 0; i < slots.size(); i++) {
                    boolean written = list != null && list.value().items().size() == slots.size();
                    judgeItem(
                            subject.with(null, list != null && written ? list.item(i) : null),
                            slots.get(i),
                            level,
                            doubt);
                }
            } else if (!subject.scope().allHold(policy.require())) {
                if (doubt != null) {
                    throw doubt;
                }
                broken(subject);
            }
        } catch (Undecidable open) {
            undecided(subject, open);
        }
    }

    private void judgeItem(Subject subject, Slot item, int level, @Nullable Undecidable doubt) {
        try {
            subject.scope().target().budget().spend(1);
            Value value = item.force();
            ResourceValues.Property source = subject.values().source(value);
            judge(subject.with(value, source != null ? source : subject.item()), level + 1, doubt);
        } catch (Undecidable open) {
            undecided(subject, open);
        }
    }

    /** Both clouds take one item in place of a list here and there. */
    private static List<? extends Slot> slots(Value items) {
        if (items instanceof ListValue list) {
            return List.copyOf(list.slots());
        }
        if (items instanceof Sequence || items instanceof HostObject) {
            return items.iterate();
        }
        return items instanceof None ? List.of() : List.of(items);
    }

    private static ResourceValues.@Nullable Property blamed(Subject subject) {
        return subject.item() != null ? subject.item() : subject.values().sole();
    }

    private static Span place(Subject subject) {
        ResourceValues.Property blamed = blamed(subject);
        return blamed == null ? subject.resource().span() : blamed.place();
    }

    private Findings findingsOf(Subject subject) {
        return byPlace.computeIfAbsent(place(subject), unseen -> new Findings());
    }

    private void undecided(Subject subject, Undecidable open) {
        Findings here = findingsOf(subject);
        if (here.undecided == null) {
            String message =
                    "cannot tell whether " + Wording.quote(subject.resource().address()) + " keeps " + policy.rule();
            here.undecided =
                    Diagnostic.of(PolicyUndecided.RULE, place(subject), message).note(open.getMessage());
        }
    }

    private void broken(Subject subject) {
        Findings here = findingsOf(subject);
        if (here.broken.size() == MOST_AT_ONE_PLACE) {
            here.passedOver++;
            return;
        }
        Span place = place(subject);
        ResourceValues.Property blamed = blamed(subject);
        String written = blamed != null
                        && blamed.given() instanceof Term.Scalar scalar
                        && !scalar.hidden()
                        && !scalar.span().contains(scalar.written())
                ? scalar.written().location()
                : place.location();
        String message = message(subject);
        here.broken.putIfAbsent(
                message,
                new Diagnostic(policy.severity(), policy.rule(), message, place, List.of(), null)
                        .note(written.equals(place.location()) ? null : "the value is written at " + written)
                        .note(
                                policy.bundled()
                                        ? null
                                        : "the policy is at " + policy.place().location()));
    }

    private String message(Subject subject) {
        String usual = Wording.quote(subject.resource().address()) + " breaks " + policy.rule();
        if (policy.message() == null) {
            return usual;
        }
        ResourceValues shown = new ResourceValues(stack, true);
        Value item = subject.scope().item();
        ResourceValues.Property source = subject.item();
        if (source != null) {
            item = shown.value(source);
        }
        // An item that an expression made is not masked.
        boolean unmasked = item != null && source == null;
        PolicyScope scope = new PolicyScope(
                policy, context, subject.scope().target(), shown.of(subject.resource()), shownResources::force, item);
        try {
            String text = context.engine()
                    .render(policy.message(), scope.render())
                    .text()
                    .strip();
            boolean leaks = unmasked && (subject.values().hasReadSensitive() || others.hasReadSensitive());
            return text.isEmpty() || leaks
                    ? usual
                    : text.lines().map(String::strip).collect(Collectors.joining(" "));
        } catch (Undecidable inTheItem) {
            return usual;
        } catch (Fault fault) {
            if (shown.hasPutWords()) {
                return usual;
            }
            throw fault;
        }
    }

    private static Diagnostic failure(Diagnostic cause, boolean sensitive) {
        if (cause.is(PastLimit.RULE) || (cause.is(OutsideConfinement.RULE) && !sensitive)) {
            return cause;
        }
        return sensitive
                ? Diagnostic.of(PolicyInvalid.RULE, cause.span(), "this fails, after it has read a hidden value")
                : Diagnostic.of(PolicyInvalid.RULE, cause.span(), cause.message())
                        .withNotes(cause.notes());
    }
}
