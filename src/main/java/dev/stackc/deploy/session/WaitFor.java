package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.check.deploy.DeployWaitFor;
import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Json;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.vars.Layer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries of {@code wait_for}: what has to be up before a deployment counts as done. */
record WaitFor(Settings deploy, Destination destination, Dialogue dialogue, Redactor redactor) {
    private static final int STANDARD_TIMEOUT_SECONDS = 300;
    private static final int LARGEST_PORT = 65_535;
    private static final int LARGEST_NUMBER = 1_000_000;

    private List<Node> entries() {
        Node written = deploy.written().get("wait_for");
        if (written != null && !written.isNull() && !(written instanceof ListNode)) {
            throw deploy.invalid("wait_for", "must be a list, not " + written.describe());
        }
        return written == null ? List.of() : written.items();
    }

    /** Finds before a deployment the faults that do not depend on its outputs. */
    void check() {
        for (Node entry : entries()) {
            boolean hosts = entry.get("hosts") != null;
            if (hosts == (entry.get("instances") != null)) {
                throw new Fault(
                        DeployInvalid.RULE, entry.span(), "an entry of wait_for has either \"hosts\" or \"instances\"");
            }
            if (entry.get("port") == null && (hosts || entry.get("search_regex") != null)) {
                throw new Fault(DeployInvalid.RULE, entry.span(), "this entry of wait_for needs a \"port\"");
            }
            if (!hosts && destination.kind == Kind.HEAT) {
                throw new Fault(
                        DeployInvalid.RULE, entry.span(), "\"instances\" finds EC2 instances; for Heat, use \"hosts\"");
            }
        }
    }

    void run(Dict outputs) {
        for (Node entry : entries()) {
            Layer layer = Layer.of(Json.object("outputs", outputs), entry.span());
            Settings settings = new Settings(entry, deploy.variables(), List.of(layer));
            if (applies(settings)) {
                await(settings);
            }
        }
    }

    private static boolean applies(Settings entry) {
        Node when = entry.written().get("when");
        List<Node> conditions = when == null ? List.of() : when instanceof ListNode ? when.items() : List.of(when);
        return conditions.stream().allMatch(condition -> {
            if (condition instanceof ScalarNode scalar) {
                return entry.variables().holds(scalar, entry.layers());
            }
            throw entry.invalid("when", "must be a condition or a list of conditions");
        });
    }

    private void await(Settings entry) {
        Duration timeout = Duration.ofSeconds(entry.number("timeout", STANDARD_TIMEOUT_SECONDS, LARGEST_NUMBER));
        PortProbe probe = entry.written().get("port") == null
                ? null
                : new PortProbe(entry.number("port", 0, LARGEST_PORT), banner(entry));
        boolean named = entry.written().get("hosts") != null;
        List<String> hosts = named ? entry.list("hosts") : instances(entry, probe != null, new Deadline(timeout));
        if (named && (hosts.contains("") || entry.value("hosts") instanceof None)) {
            throw new Fault(DeployWaitFor.RULE, entry.place("hosts"), "a host to wait for is null or empty")
                    .note("the stack is deployed; check the output that this reads");
        }
        if (probe != null) {
            ports(entry, hosts, probe, new Deadline(timeout));
        }
    }

    private static @Nullable PythonRegex banner(Settings entry) {
        String pattern = entry.text("search_regex");
        try {
            return pattern == null ? null : PythonRegex.compile(pattern, false, true);
        } catch (Fault fault) {
            throw fault.orAt(entry.place("search_regex"));
        }
    }

    private List<String> instances(Settings entry, boolean needAddresses, Deadline deadline) {
        Map<String, String> tags = entry.texts("instances");
        if (tags.isEmpty()) {
            throw entry.invalid("instances", "must have at least one tag");
        }
        int count = entry.number("count", 1, LARGEST_NUMBER);
        dialogue.progress(redactor.apply("waiting for " + count + " or more running instances tagged " + tags));
        Backoff backoff = new Backoff();
        while (true) {
            List<String> found = destination.cloud.instances(tags).stream()
                    .filter(address -> !needAddresses || !address.isEmpty())
                    .toList();
            if (found.size() >= count) {
                return found;
            }
            if (deadline.hasPassed()) {
                throw gaveUp(entry, found.size() + " of " + count + " instances are running", deadline);
            }
            backoff.pauseAtMost(deadline.remaining());
        }
    }

    private void ports(Settings entry, List<String> hosts, PortProbe probe, Deadline deadline) {
        for (String host : hosts) {
            String port = "port " + probe.port() + " of " + host;
            dialogue.progress(redactor.apply("waiting for " + port));
            Backoff backoff = new Backoff();
            for (String why = probe.obstacle(host, deadline); why != null; why = probe.obstacle(host, deadline)) {
                if (deadline.hasPassed()) {
                    throw gaveUp(entry, port + " is not ready (" + why + ")", deadline);
                }
                backoff.pauseAtMost(deadline.remaining());
            }
        }
    }

    private static Fault gaveUp(Settings entry, String state, Deadline deadline) {
        return new Fault(
                        DeployWaitFor.RULE,
                        entry.written().span(),
                        state + " after " + deadline.allowed().toSeconds() + " s")
                .note("the stack is deployed; deploy again to go on waiting, or skip this with --no-wait-for");
    }
}
