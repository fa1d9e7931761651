package dev.stackc.deploy.rollout;

import dev.stackc.check.deploy.DeployTimeout;
import dev.stackc.compiler.Parallel;
import dev.stackc.deploy.session.Session;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs one piece of work for each session, some side by side, each after those that it waits for. */
final class Schedule {
    private final List<Session> sessions;
    private final int jobs;
    private final Set<String> failed = new HashSet<>();
    private volatile boolean stopped;

    private record Outcome(Session session, boolean finished) {}

    /** The sessions are in an order in which each comes after those that it waits for. */
    Schedule(List<Session> sessions, int jobs) {
        this.sessions = sessions;
        this.jobs = jobs;
    }

    /** Those that have neither failed nor been held back. */
    List<Session> sound() {
        return sessions.stream()
                .filter(session -> !failed.contains(session.name()))
                .toList();
    }

    /** Any thread may call it. */
    void stop() {
        stopped = true;
    }

    /** A failure holds back what waits for it, in this round and in later ones. */
    void run(Function<String, Set<String>> waitsFor, Consumer<Session> work) {
        List<Session> waiting = new ArrayList<>(sound());
        Set<String> done = new HashSet<>();
        BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
        int running = 0;
        while (true) {
            for (Iterator<Session> next = waiting.iterator(); next.hasNext() && running < jobs && !stopped; ) {
                Session session = next.next();
                Set<String> before = waitsFor.apply(session.name());
                Optional<String> blocker =
                        before.stream().filter(failed::contains).findFirst();
                if (blocker.isPresent()) {
                    next.remove();
                    failed.add(session.name());
                    session.dialogue().skipped(blocker.get());
                } else if (done.containsAll(before)) {
                    next.remove();
                    running++;
                    Parallel.thread(() -> runOne(session, work, outcomes)).start();
                }
            }
            if (running == 0) {
                return;
            }
            Outcome outcome = take(outcomes);
            running--;
            (outcome.finished() ? done : failed).add(outcome.session().name());
        }
    }

    private static void runOne(Session session, Consumer<Session> work, BlockingQueue<Outcome> outcomes) {
        boolean finished = false;
        try {
            finished = session.attempt(() -> work.accept(session));
        } finally {
            outcomes.add(new Outcome(session, finished));
        }
    }

    private static Outcome take(BlockingQueue<Outcome> outcomes) {
        try {
            return outcomes.take();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw DeployTimeout.RULE.fault("the wait was interrupted; the cloud goes on working");
        }
    }
}
