package dev.stackc.deploy.heat;

import dev.stackc.deploy.Addresses;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Submission;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What an update does for reasons that no template shows: resources that are unwell, gone, or left over from a failure. */
final class Foresight {
    private final Submission submission;
    private final TypeFacts types;
    private final List<Effect> effects = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<Resource> renewed = new HashSet<>();

    Foresight(Submission submission) {
        this.submission = submission;
        this.types = submission.inputs().platform().types();
    }

    List<Effect> effects() {
        return effects;
    }

    List<String> notes() {
        return notes;
    }

    void note(String note) {
        notes.add(note);
    }

    void read(LiveStack stack, List<HeldResource> held) {
        Addresses ours = submission.addresses();
        for (HeldResource live : held) {
            Resource resource = ours.at(live.address());
            if (live.physicalId().isEmpty() || live.status().equals("DELETE_COMPLETE")) {
                continue;
            }
            if (resource == null && stack.isFailed() && ours.lacks(live.address())) {
                // Heat holds the template of the update that failed, and still the resources that it dropped.
                effects.add(new Effect(Effect.Action.DELETE, live.address(), live.type(), false));
            } else if (resource != null
                    && live.status().endsWith("_FAILED")
                    && (!live.isStack() || !stack.isFailed())) {
                boolean sure = live.status().startsWith("CHECK") && !live.isStack();
                renew(
                        resource,
                        sure ? Effect.Action.REPLACE : Effect.Action.MAY_REPLACE,
                        live.address() + " is " + live.status() + ", so the update "
                                + (sure ? "replaces it" : "may replace it"));
            }
        }
    }

    void update(Resource resource, String why) {
        notes.add(why);
        add(Effect.Action.UPDATE, resource);
    }

    /** The resource gets a new id, and so do those that cannot follow it in place. */
    void renew(Resource resource, Effect.Action action, String why) {
        notes.add(why);
        add(action, resource);
        renewed.add(resource);
        follow(resource, action != Effect.Action.MAY_REPLACE);
    }

    private void follow(Resource changed, boolean sure) {
        for (Resource user : submission.stack().all()) {
            user.properties().fields().forEach((key, field) -> {
                if (user.role() == Resource.Role.PLAIN
                        && field.value().awaited().contains(changed)) {
                    boolean replaced =
                            types.effect(user, user, List.of(key)).compareTo(TypeFacts.Effect.MAY_REPLACE) >= 0;
                    boolean certain = sure && field.value() instanceof Term.Reference;
                    if (!replaced) {
                        add(Effect.Action.UPDATE, user);
                    } else if (renewed.add(user)) {
                        add(certain ? Effect.Action.REPLACE : Effect.Action.MAY_REPLACE, user);
                        follow(user, certain);
                    }
                }
            });
        }
    }

    void add(Effect.Action action, Resource resource) {
        effects.add(new Effect(action, resource.address(), resource.type(), types.isRetained(resource, false)));
    }
}
