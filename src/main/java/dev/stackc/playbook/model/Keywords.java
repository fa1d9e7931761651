package dev.stackc.playbook.model;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The keywords that Ansible knows at each level, with those of older releases that change no file. */
final class Keywords {
    private static final Set<String> EVERYWHERE = Set.of(
            "name",
            "vars",
            "tags",
            "module_defaults",
            "environment",
            "no_log",
            "run_once",
            "ignore_errors",
            "ignore_unreachable",
            "check_mode",
            "diff",
            "any_errors_fatal",
            "throttle",
            "timeout",
            "debugger",
            "connection",
            "port",
            "remote_user",
            "become",
            "become_method",
            "become_user",
            "become_flags",
            "become_exe",
            "collections",
            "sudo",
            "sudo_user",
            "su",
            "su_user",
            "always_run");

    static final List<String> PLAY = List.of(
            "hosts",
            "gather_facts",
            "gather_subset",
            "gather_timeout",
            "fact_path",
            "vars_files",
            "vars_prompt",
            "roles",
            "handlers",
            "pre_tasks",
            "post_tasks",
            "tasks",
            "force_handlers",
            "max_fail_percentage",
            "serial",
            "strategy",
            "order",
            "user",
            "validate_argspec");

    static final List<String> ROLE = List.of("role", "when", "delegate_to", "delegate_facts");

    static final List<String> BLOCK =
            List.of("block", "rescue", "always", "when", "notify", "delegate_to", "delegate_facts");

    static final List<String> TASK = List.of(
            "action",
            "local_action",
            "args",
            "when",
            "notify",
            "listen",
            "delegate_to",
            "delegate_facts",
            "async",
            "poll",
            "changed_when",
            "failed_when",
            "until",
            "retries",
            "delay",
            "loop",
            "loop_control",
            "register",
            "static");

    /** All that {@code include_tasks} and {@code include_role} take. */
    static final List<String> INCLUDE = List.of(
            "action",
            "args",
            "collections",
            "debugger",
            "ignore_errors",
            "loop",
            "loop_control",
            "name",
            "no_log",
            "register",
            "run_once",
            "tags",
            "timeout",
            "vars",
            "when",
            "listen");

    static final List<String> LOOP_CONTROL =
            List.of("loop_var", "index_var", "label", "pause", "extended", "extended_allitems", "break_when");

    private Keywords() {}

    static boolean has(List<String> level, String name) {
        return EVERYWHERE.contains(name) || level.contains(name);
    }

    static void require(Node written, List<String> level, String what) {
        for (MapNode.Entry entry : written.entries()) {
            if (!has(level, entry.name())) {
                throw unknown(entry, level, what);
            }
        }
    }

    static Fault unknown(MapNode.Entry entry, List<String> level, String what) {
        return invalid(entry.key(), "\"" + entry.name() + "\" is not a keyword of " + what)
                .note(hint(entry.name(), level));
    }

    static @Nullable String hint(String name, List<String> level) {
        Set<String> known = new TreeSet<>(EVERYWHERE);
        known.addAll(level);
        known.remove(name);
        return Spelling.hint(name, known);
    }

    static Fault invalid(Node node, String message) {
        return new Fault(PlaybookInvalid.RULE, node.span(), message);
    }

    static MapNode mapping(Node node, String what) {
        if (node instanceof MapNode mapping) {
            return mapping;
        }
        throw invalid(node, what + " must be a mapping, not " + node.describe());
    }

    static List<Node> list(@Nullable Node node, String what) {
        if (node != null && !node.isNull() && !(node instanceof ListNode)) {
            throw invalid(node, what + " must be a list, not " + node.describe());
        }
        return node == null ? List.of() : node.items();
    }
}
