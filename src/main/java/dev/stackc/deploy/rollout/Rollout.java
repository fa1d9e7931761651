package dev.stackc.deploy.rollout;

import dev.stackc.check.estate.EstateDuplicateStack;
import dev.stackc.deploy.Orphans;
import dev.stackc.deploy.session.Inspection;
import dev.stackc.deploy.session.Plan;
import dev.stackc.deploy.session.Session;
import dev.stackc.deploy.session.Upstream;
import dev.stackc.project.Target;
import dev.stackc.review.estate.Estate;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One command over its targets. All are checked, then all are planned, and only then is anything changed. */
public final class Rollout {
    private final TargetOrder order;
    private final Estate estate;
    private final Map<String, Session> sessions = new LinkedHashMap<>();
    private final Map<String, Target> targets = new HashMap<>();
    private final Schedule schedule;

    /** There is a session for each target of the order, in that order. */
    public Rollout(TargetOrder order, Estate estate, List<Session> sessions, int jobs) {
        this.order = order;
        this.estate = estate;
        this.schedule = new Schedule(sessions, jobs);
        for (int i = 0; i < sessions.size(); i++) {
            this.sessions.put(sessions.get(i).name(), sessions.get(i));
            this.targets.put(sessions.get(i).name(), order.targets().get(i));
        }
    }

    /** Starts no further target. Any thread may call it. */
    public void stop() {
        schedule.stop();
    }

    /** Returns whether anything would change. */
    public boolean plan() {
        return plan(false)
                && schedule.sound().stream().anyMatch(session -> session.plan().action() != Plan.Action.NONE);
    }

    public void deploy(Consent consent) {
        if (plan(true)) {
            consent.obtain(schedule.sound());
            schedule.run(order::needsOf, session -> session.deploy(() -> askAgain(session, consent)));
        }
    }

    /** One question at a time, each right after its plan. */
    private synchronized void askAgain(Session session, Consent consent) {
        session.dialogue().show(session.plan());
        consent.obtain(List.of(session));
    }

    private boolean plan(boolean guarded) {
        eachAlone(session -> session.check(guarded, sessions.size() == 1 ? null : forecast(session)));
        if (schedule.sound().size() < sessions.size()) {
            List<Session> passed = schedule.sound();
            Session culprit = sessions.values().stream()
                    .filter(session -> !passed.contains(session))
                    .findFirst()
                    .orElseThrow();
            passed.forEach(session -> session.dialogue().skipped(culprit.name()));
            return false;
        }
        Set<String> changing = ConcurrentHashMap.newKeySet();
        schedule.run(order::needsOf, session -> {
            Set<String> pending = new LinkedHashSet<>(order.needsOf(session.name()));
            pending.retainAll(changing);
            session.planDeployment(
                    new Upstream(pending, guarded ? order.needsOf(session.name()) : Set.of(), forecast(session)),
                    guarded);
            if (session.plan().action() != Plan.Action.NONE || !pending.isEmpty()) {
                changing.add(session.name());
            }
        });
        showPlans();
        return true;
    }

    private Supplier<Map<String, Value>> forecast(Session session) {
        return () -> estate.forecastInputs(Objects.requireNonNull(targets.get(session.name())));
    }

    private void showPlans() {
        Map<String, String> owners = new HashMap<>();
        for (Session session : schedule.sound()) {
            session.dialogue().show(session.plan());
            String place = session.place();
            String other = place == null || session.plan().action() != Plan.Action.CREATE
                    ? null
                    : owners.putIfAbsent(place, session.name());
            if (other != null) {
                throw new Fault(Diagnostic.of(
                                EstateDuplicateStack.RULE,
                                null,
                                other + " and " + session.name() + " would both create " + place)
                        .withSeverity(Severity.ERROR));
            }
        }
    }

    /** The order is already the reverse of a deployment's. */
    public void delete(Orphans orphans, Consent consent) {
        schedule.run(order::needsOf, session -> session.planDeletion(orphans));
        showPlans();
        consent.obtain(schedule.sound());
        schedule.run(order::needsOf, Session::delete);
    }

    /** Returns whether every stack equals the project. */
    public boolean status() {
        Map<String, Optional<Boolean>> results = new ConcurrentHashMap<>();
        eachAlone(session -> results.put(session.name(), Optional.ofNullable(new Inspection(session).inSync())));
        sessions.forEach((name, session) -> session.dialogue()
                .inSync(results.getOrDefault(name, Optional.empty()).orElse(null)));
        return results.values().stream().allMatch(result -> result.orElse(false));
    }

    public void drift() {
        Map<String, Runnable> results = new ConcurrentHashMap<>();
        eachAlone(session -> results.put(session.name(), new Inspection(session).drift()));
        sessions.keySet().forEach(name -> results.getOrDefault(name, () -> {}).run());
    }

    /** Runs work that waits for no other target. */
    public void eachAlone(Consumer<Session> work) {
        schedule.run(name -> Set.of(), work);
    }
}
