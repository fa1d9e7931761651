package dev.stackc.cli.command.cloud;

import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.review.DiffMarkdown;
import dev.stackc.cli.report.review.DiffText;
import dev.stackc.deploy.session.Plan;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.diff.TargetDiff;
import java.util.Map;

/** A target's plan or drift for people. */
final class PlanText {
    private PlanText() {}

    static String of(String heading, Plan plan, Paint paint) {
        String outcome = plan.action() == Plan.Action.NONE
                ? "no changes"
                : "plan: " + plan.action().label()
                        + (plan.diff().isEmpty() ? "" : "; " + DiffText.summary(plan.diff(), paint));
        return paint.bold(Paint.printable(heading)) + "\n" + DiffText.changes(plan.diff(), paint) + remarks(plan)
                + outcome + "\n";
    }

    static String markdown(String target, String place, Plan plan) {
        String remarks = remarks(plan);
        return DiffMarkdown.of(
                        target,
                        place,
                        plan.action() == Plan.Action.NONE
                                ? ""
                                : "Plan: " + plan.action().label(),
                        TargetDiff.ofStack("changes", plan.diff()))
                // An indented block is code, so nothing that a cloud wrote can link or mention.
                + (remarks.isEmpty() ? "" : remarks.indent(4) + "\n");
    }

    private static String remarks(Plan plan) {
        StringBuilder text = new StringBuilder();
        if (!plan.capabilities().isEmpty()) {
            text.append("capabilities: ")
                    .append(String.join(", ", plan.capabilities()))
                    .append('\n');
        }
        plan.notes().forEach(note -> text.append("note: ").append(line(note)).append('\n'));
        return text.toString();
    }

    static String drift(String heading, StackDiff drifted, Map<String, String> uninspected, Paint paint) {
        StringBuilder text = new StringBuilder(paint.bold(Paint.printable(heading)))
                .append('\n')
                .append(DiffText.changes(drifted, paint));
        uninspected.forEach((address, why) -> text.append("not inspected: ")
                .append(line(address + ": " + why))
                .append('\n'));
        return text.append(drifted.isEmpty() ? "no drift" : "drift: " + DiffText.summary(drifted, paint))
                .append('\n')
                .toString();
    }

    private static String line(String text) {
        return Paint.printable(text.replaceAll("\\s*\\R\\s*", " "));
    }
}
