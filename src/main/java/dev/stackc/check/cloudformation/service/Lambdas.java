package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.service.CloudFormationDeprecatedRuntime;
import dev.stackc.check.cloudformation.rule.service.CloudFormationRetiredRuntime;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;

/** Lambda's runtimes, and the queues that it polls. */
final class Lambdas {
    private static final String SNAP_START = "^(java(?!8)|python3\\.(1[2-9]|[2-9]\\d)|dotnet([89]|\\d\\d))";
    private static final long STANDARD_VISIBILITY = 30;

    private Lambdas() {}

    static void runtime(ServiceFindings found) {
        Term properties = found.properties();
        for (Term runtime : Terms.at(properties, "Runtime")) {
            String name = Terms.text(runtime);
            if (name != null) {
                retirement(runtime, name, found);
            }
        }
        String name = Terms.text(properties, "Runtime");
        Term applyOn = Terms.get(properties, "SnapStart/ApplyOn");
        if (name != null
                && applyOn != null
                && "PublishedVersions".equals(applyOn.text())
                && found.template().patterns().isAbsent(SNAP_START, name)) {
            found.mismatch(applyOn, "SnapStart does not take the runtime " + name);
        }
    }

    /** By the catalog's date, so that a build gives the same answer on any day. */
    private static void retirement(Term runtime, String name, ServiceFindings found) {
        Node runtimes = found.template().catalog().shared("runtimes");
        Schema dates = runtimes == null ? null : Schema.of(runtimes).child(name);
        if (runtimes == null || dates == null) {
            return;
        }
        String blocked = dates.text("create-block");
        String note = dates.has("successor") ? "its successor is " + dates.text("successor") : null;
        if (blocked != null
                && blocked.compareTo(String.valueOf(Schema.of(runtimes).text("date"))) <= 0) {
            found.report(
                    CloudFormationRetiredRuntime.RULE,
                    runtime,
                    "Lambda has created no function with " + name + " since " + blocked,
                    note);
        } else {
            found.report(
                    CloudFormationDeprecatedRuntime.RULE,
                    runtime,
                    name + " has had no updates since " + dates.text("deprecated")
                            + (blocked == null ? "" : ", and Lambda is to refuse it from " + blocked),
                    note);
        }
    }

    static void visibility(ServiceFindings found) {
        Term source = found.properties().get("EventSourceArn");
        Resource queue = Terms.target(source, "AWS::SQS::Queue");
        Resource function = Terms.target(found.properties().get("FunctionName"), "AWS::Lambda::Function");
        if (source == null || queue == null || function == null) {
            return;
        }
        Long timeout = Terms.whole(function.properties().get("Timeout"));
        Long visibility = Terms.lacks(queue.properties(), "VisibilityTimeout")
                ? Long.valueOf(STANDARD_VISIBILITY)
                : Terms.whole(queue.properties().get("VisibilityTimeout"));
        if (timeout != null && visibility != null && visibility < timeout) {
            found.mismatch(
                    source,
                    "the VisibilityTimeout of " + Wording.quote(queue.name()) + ", " + visibility
                            + " seconds, must be at least the Timeout of " + Wording.quote(function.name()) + ", "
                            + timeout);
        }
    }
}
