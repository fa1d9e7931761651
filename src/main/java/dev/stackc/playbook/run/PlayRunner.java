package dev.stackc.playbook.run;

import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.model.TaskLoader;
import dev.stackc.playbook.module.Modules;
import dev.stackc.playbook.scope.Precedence;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.playbook.state.Batch;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.TaskView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs plays one after another: chooses each one's hosts, and takes them through it batch by batch. */
public final class PlayRunner {
    private final RunState run;
    private final Precedence precedence;
    private final TaskLoader loader;
    private final Set<HostState> failed = new HashSet<>();
    private @Nullable TaskView lastView;

    public PlayRunner(RunState run, Precedence precedence, TaskLoader loader) {
        this.run = run;
        this.precedence = precedence;
        this.loader = loader;
    }

    /** The variables of the first host at the end of the last play that had one. */
    public @Nullable TaskView lastView() {
        return lastView;
    }

    public void run(List<Play> plays) {
        for (Play play : plays) {
            run.enter(play);
            if (!run(play)) {
                return;
            }
        }
    }

    /** False where every host of a batch has failed, which ends the playbook. */
    private boolean run(Play play) {
        TaskScope scope = precedence.scope(Batch.unstarted(play), null, play.enclosure(), List.of());
        PlayHosts chosen = new PlayHosts(run, play, scope);

        for (List<HostState> hosts : chosen.batches()) {
            Batch batch = new Batch(play, chosen.hosts(), hosts, new HashSet<>(failed), chosen.anyDoubt());
            List<HostProgress> progress = new ArrayList<>();
            for (HostState host : hosts) {
                if (!failed.contains(host)) {
                    progress.add(new HostProgress(host, chosen.doubtOf(host)));
                    gatherFacts(play, scope, host);
                }
            }
            StepRunner steps = new StepRunner(run, precedence, loader, batch, progress);
            steps.runPlay();
            int before = failed.size();
            for (HostProgress host : progress) {
                if (host.failure != null) {
                    failed.add(host.state);
                }
            }
            if (!progress.isEmpty()) {
                lastView = precedence
                        .scope(batch, progress.get(0).state, play.enclosure(), List.of())
                        .view();
            }
            if (steps.hasEndedPlay() || (failed.size() > before && failed.size() - before == progress.size())) {
                return failed.size() == before;
            }
        }
        return true;
    }

    private void gatherFacts(Play play, TaskScope scope, HostState host) {
        boolean byDefault =
                !run.settings().text("defaults.gathering", "implicit").equals("explicit");
        if (scope.flag(play.own("gather_facts"), byDefault)
                && !run.wanted().skipTags().contains("always")) {
            Modules.gatherFacts(host, "the play at " + play.hosts().span().location());
        } else if (!run.settings().text("defaults.fact_caching", "memory").endsWith("memory")) {
            Modules.gatherFacts(host, "an earlier run, into the cache that ansible.cfg names");
        }
    }
}
