package dev.stackc.playbook.module;

import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.scope.TaskScope;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code assert} and {@code fail}. Where either hangs on an unknown, it is passed over. */
final class Assertions {
    private Assertions() {}

    static Value check(ModuleRun call) {
        ModuleArguments arguments = call.arguments("assert", null);
        arguments.allowOnly(List.of("that", "fail_msg", "msg", "success_msg", "quiet"));
        ModuleArguments.Argument that = arguments.unread("that");
        if (that == null) {
            throw arguments.failure("that", "assert needs \"that\"");
        }
        Node written = that.isWritten()
                ? that.written()
                : Nodes.of(that.value().force(), that.written().span());
        String text = String.valueOf(written.string()).strip();
        if (text.startsWith("{{") && text.endsWith("}}") && call.scope.known(written) instanceof ListValue list) {
            written = Nodes.of(list, written.span());
        }
        Value failure = arguments.known("fail_msg", "msg");
        Value success = arguments.known("success_msg");
        TaskScope.Decision decision = call.scope.decide(Enclosure.listed(written));
        Node failed = decision.failed();
        if (failed != null && call.doubt == null) {
            Dict result = Dict.of("failed", Bool.TRUE)
                    .with("evaluated_to", Bool.FALSE)
                    .with("assertion", failed.toValue())
                    .with("msg", Objects.requireNonNullElse(failure, Str.of("Assertion failed")))
                    .with("changed", Bool.FALSE);
            throw new TaskFailure(failed.span(), shown(failure, "this assertion fails"), result);
        }
        return decision.doubt() != null
                ? decision.doubt()
                : Dict.of("changed", Bool.FALSE)
                        .with("msg", Objects.requireNonNullElse(success, Str.of("All assertions passed")));
    }

    static Value fail(ModuleRun call) {
        if (call.doubt != null) {
            return call.doubt;
        }
        Value message = Objects.requireNonNullElse(
                call.arguments("fail", null).known("msg"), Str.of("Failed as requested from task"));
        throw new TaskFailure(
                call.task.span(),
                shown(message, "the play fails here"),
                Dict.of("failed", Bool.TRUE).with("msg", message).with("changed", Bool.FALSE));
    }

    private static String shown(@Nullable Value message, String otherwise) {
        try {
            return message == null ? otherwise : message.str().strip();
        } catch (Undefined.Used unknown) {
            return otherwise;
        }
    }
}
