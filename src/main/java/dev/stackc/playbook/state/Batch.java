package dev.stackc.playbook.state;

import dev.stackc.playbook.model.Play;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A play as it runs on some of its hosts: all of them, unless it has {@code serial}. */
public final class Batch {
    private final Play play;
    private final List<HostState> playHosts;
    private final List<HostState> hosts;
    private final Set<HostState> removed;
    private final @Nullable Undefined doubt;

    /** Every host's template may read these, so each list is made once. */
    private final Map<List<Boolean>, List<Str>> names = new HashMap<>();

    /**
     * @param removed the hosts that have failed, or that left this batch
     * @param doubt why it is not known which hosts the play has, if it is not
     */
    public Batch(
            Play play,
            List<HostState> playHosts,
            List<HostState> hosts,
            Set<HostState> removed,
            @Nullable Undefined doubt) {
        this.play = play;
        this.playHosts = playHosts;
        this.hosts = hosts;
        this.removed = removed;
        this.doubt = doubt;
    }

    /** Before the hosts are chosen. */
    public static Batch unstarted(Play play) {
        return new Batch(play, List.of(), List.of(), Set.of(), null);
    }

    public Play play() {
        return play;
    }

    public List<HostState> hosts() {
        return hosts;
    }

    public void remove(HostState host) {
        removed.add(host);
        names.clear();
    }

    /** The names of the play's hosts or of the batch's, with or without those that have left. */
    public Value names(boolean ofPlay, boolean withRemoved) {
        if (doubt != null) {
            return doubt;
        }
        List<Str> known = names.get(List.of(ofPlay, withRemoved));
        if (known == null) {
            known = new ArrayList<>();
            for (HostState host : ofPlay ? playHosts : hosts) {
                if (withRemoved || !removed.contains(host)) {
                    known.add(Str.of(host.name()));
                }
            }
            names.put(List.of(ofPlay, withRemoved), known);
        }
        return new ListValue(known);
    }
}
