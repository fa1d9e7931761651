package dev.stackc.deploy.cloudformation;

import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Orphans;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.source.Fault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.DeletionMode;
import software.amazon.awssdk.services.cloudformation.model.Output;

/** The ways out of each state in which CloudFormation can leave a stack. */
record Recovery(CloudFormationCloud cloud, LiveStack stack) {
    void delete(Orphans orphans) {
        try {
            cloud.call(api -> api.deleteStack(request -> request.stackName(stack.id())
                    .retainResources(orphans.named().isEmpty() ? null : orphans.named())
                    .deletionMode(orphans.any() ? DeletionMode.FORCE_DELETE_STACK : null)
                    .clientRequestToken(CloudFormationCloud.newToken())));
        } catch (Fault fault) {
            throw AwsFaults.says(fault, "TerminationProtection")
                    ? fault.note("deploy it with termination_protection: false first")
                    : fault;
        }
    }

    /** A stack whose creation failed is left out, since rolling that back deletes it. */
    @Nullable
    String cancellation() {
        return switch (stack.status()) {
            case "UPDATE_IN_PROGRESS" -> "Cancel and roll back the update of";
            case "UPDATE_ROLLBACK_FAILED" -> "Continue the rollback of";
            case "UPDATE_FAILED" -> "Roll back the failed update of";
            default -> null;
        };
    }

    void cancel(List<String> skipped) {
        String token = CloudFormationCloud.newToken();

        cloud.call(api -> switch (stack.status()) {
            case "UPDATE_IN_PROGRESS" ->
                api.cancelUpdateStack(request -> request.stackName(stack.id()).clientRequestToken(token));
            case "UPDATE_FAILED" ->
                api.rollbackStack(request -> request.stackName(stack.id()).clientRequestToken(token));
            default ->
                api.continueUpdateRollback(request -> request.stackName(stack.id())
                        .resourcesToSkip(skipped.isEmpty() ? null : skipped)
                        .clientRequestToken(token));
        });
    }

    List<String> wayOut() {
        if (stack.reason().contains("Export") && stack.reason().contains("in use")) {
            return exportsInUse();
        }
        return List.of(
                switch (stack.status()) {
                    case "UPDATE_ROLLBACK_FAILED" ->
                        "mend the resource, and continue the rollback with stackc cancel; --skip RESOURCE passes over one that cannot be mended";
                    case "UPDATE_FAILED" -> "mend the cause and deploy again, or roll back with stackc cancel";
                    case "DELETE_FAILED" ->
                        "empty or free the resource, and delete again; delete with --retain RESOURCE or --force leaves it behind instead";
                    default ->
                        stack.updatable()
                                ? "mend the cause, and deploy again"
                                : "mend the cause; deploy with --recreate then deletes the stack, and creates it again";
                });
    }

    private List<String> exportsInUse() {
        List<String> notes = new ArrayList<>();
        for (Output output : cloud.require(stack).outputs()) {
            List<String> users = output.exportName() == null ? List.of() : cloud.importers(output.exportName());
            if (!users.isEmpty()) {
                notes.add("the export " + output.exportName() + " is imported by " + String.join(", ", users));
            }
        }
        notes.add("delete the stacks that import it, or deploy them without the import, and try again");
        return notes;
    }
}
