package dev.stackc.deploy.session;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Stack;
import dev.stackc.project.Target;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The target that a command works on, with what the command line adds to its {@code deploy:}.
 *
 * @param owner what the stack is tagged with
 * @param parameters these win over the project's
 */
public record DeployTarget(Target target, String owner, Map<String, String> parameters) {
    public static DeployTarget of(Target target) {
        return new DeployTarget(target, target.name(), Map.of());
    }

    /** With one more entry in {@code deploy:}, whose value is no template. */
    public DeployTarget with(String key, Value value) {
        return with(key, literal(value));
    }

    public DeployTarget withOwner(String replaced) {
        return new DeployTarget(target, replaced, parameters);
    }

    public DeployTarget withParameters(Map<String, String> given) {
        Node written = written("parameters");
        DeployTarget named = this;
        if (!given.isEmpty() && (written == null || written instanceof MapNode)) {
            // The checks need only the names, and must not quote a value that may be hidden.
            List<MapNode.Entry> entries = new ArrayList<>(written == null ? List.of() : written.entries());
            given.keySet().forEach(name -> entries.add(new MapNode.Entry(text(name), text(Placeholder.UNKNOWN))));
            named = with("parameters", new MapNode(written == null ? place() : written.span(), null, entries));
        }
        return new DeployTarget(named.target, owner, given);
    }

    /** With environment files that apply after the project's. */
    public DeployTarget withEnvironments(List<Path> files) {
        Node written = written("environment_files");
        List<Node> all = new ArrayList<>();
        if (written != null) {
            all.addAll(written instanceof ListNode ? written.items() : List.of(written));
        }
        files.forEach(file -> all.add(text(file.toString())));
        return files.isEmpty() ? this : with("environment_files", new ListNode(place(), null, all));
    }

    private @Nullable Node written(String key) {
        MapNode deploy = target.stack().deploy();
        Node node = deploy == null ? null : deploy.get(key);
        return node == null || node.isNull() ? null : node;
    }

    private DeployTarget with(String key, Node value) {
        MapNode deploy = target.stack().deploy();
        List<MapNode.Entry> entries = new ArrayList<>(deploy == null ? List.of() : deploy.entries());
        entries.add(new MapNode.Entry(text(key), value));
        Stack stack = target.stack().withDeploy(new MapNode(deploy == null ? place() : deploy.span(), null, entries));
        return new DeployTarget(new Target(stack, target.environment()), owner, parameters);
    }

    private static Node literal(Value value) {
        if (value instanceof Dict dict) {
            return new MapNode(place(), "!unsafe", Nodes.mapping(dict, place()).entries());
        }
        return value instanceof Str ? text(value.str()) : Nodes.of(value, place());
    }

    private static ScalarNode text(String text) {
        Span span = SourceFile.of("command line", text).firstLine();
        return new ScalarNode(span, "!unsafe", text, Str.of(text), ScalarNode.Style.PLAIN);
    }

    private static Span place() {
        return SourceFile.of("command line", "").firstLine();
    }
}
