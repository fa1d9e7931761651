package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.check.deploy.DeployTimeout;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.StackBusy;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.source.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.ChangeAction;
import software.amazon.awssdk.services.cloudformation.model.ChangeSetStatus;
import software.amazon.awssdk.services.cloudformation.model.ChangeSetType;
import software.amazon.awssdk.services.cloudformation.model.CreateChangeSetRequest;
import software.amazon.awssdk.services.cloudformation.model.DescribeChangeSetResponse;
import software.amazon.awssdk.services.cloudformation.model.PolicyAction;
import software.amazon.awssdk.services.cloudformation.model.Replacement;
import software.amazon.awssdk.services.cloudformation.model.ResourceChange;

/** One change set for an update, from its creation to its execution or removal. */
final class ChangeSet {
    static final String REFUSAL = "CloudFormation refused the change set: ";

    private final CloudFormationCloud cloud;
    private final String stack;
    private final String name = CloudFormationCloud.newToken();
    private final List<Effect> effects = new ArrayList<>();
    private boolean empty;
    private boolean onlyNested;
    private volatile boolean created;
    private volatile boolean executed;

    ChangeSet(CloudFormationCloud cloud, String stack) {
        this.cloud = cloud;
        this.stack = stack;
    }

    /** Creates it, and waits until CloudFormation has worked it out. */
    ChangeSet create(CreateChangeSetRequest.Builder request, Deadline deadline) {
        CreateChangeSetRequest named = request.stackName(stack)
                .changeSetName(name)
                .clientToken(name)
                .changeSetType(ChangeSetType.UPDATE)
                .build();
        String arn = cloud.call(api -> api.createChangeSet(named)).id();
        created = true;
        Backoff backoff = new Backoff();
        DescribeChangeSetResponse answer = describe(name, null);
        while (answer.status() == ChangeSetStatus.CREATE_PENDING
                || answer.status() == ChangeSetStatus.CREATE_IN_PROGRESS) {
            if (deadline.hasPassed()) {
                throw DeployTimeout.RULE.fault("CloudFormation did not work out the change set in time");
            }
            backoff.pauseAtMost(deadline.remaining());
            answer = describe(name, null);
        }
        if (answer.status() == ChangeSetStatus.CREATE_COMPLETE) {
            read(name, answer, "");
            onlyNested = effects.isEmpty()
                    && answer.changes().stream()
                            .anyMatch(change -> change.resourceChange() != null
                                    && change.resourceChange().changeSetId() != null);
            return this;
        }
        String reason = Objects.requireNonNullElse(answer.statusReason(), "no reason given");
        empty = reason.contains("didn't contain changes") || reason.contains("No updates are to be performed");
        if (!empty) {
            List<String> findings = findings(arn);
            throw DeployRefused.RULE.fault(
                    REFUSAL + reason + (findings.isEmpty() ? "" : " " + String.join("; ", findings)));
        }
        return this;
    }

    /** What early validation found, of which the status names only the check. A user who may not ask does without. */
    private List<String> findings(@Nullable String arn) {
        try {
            return cloud
                    .call(api -> api.describeEvents(request -> request.changeSetName(arn != null ? arn : name)
                            .stackName(arn != null ? null : stack)
                            .filters(filter -> filter.failedEvents(true))))
                    .operationEvents()
                    .stream()
                    .filter(event -> event.validationStatusReason() != null)
                    .map(event -> Objects.requireNonNullElse(event.validationPath(), "the template") + ": "
                            + event.validationStatusReason())
                    .toList();
        } catch (Fault denied) {
            return List.of();
        }
    }

    /** A nested change set is named by its ARN, which needs no stack. */
    private DescribeChangeSetResponse describe(String changeSet, @Nullable String page) {
        return cloud.call(api -> api.describeChangeSet(request -> request.changeSetName(changeSet)
                .stackName(changeSet.equals(name) ? stack : null)
                .nextToken(page)));
    }

    private void read(String changeSet, DescribeChangeSetResponse first, String prefix) {
        for (DescribeChangeSetResponse page = first; ; page = describe(changeSet, page.nextToken())) {
            page.changes().stream()
                    .map(change -> change.resourceChange())
                    .filter(change -> change != null && change.action() != ChangeAction.SYNC_WITH_ACTUAL)
                    .forEach(change -> add(change, prefix + change.logicalResourceId()));
            if (page.nextToken() == null) {
                return;
            }
        }
    }

    private void add(ResourceChange change, String path) {
        Effect.Action action = switch (change.action()) {
            case ADD, IMPORT -> Effect.Action.ADD;
            case REMOVE -> Effect.Action.DELETE;
            default -> modification(change.replacement(), path.contains("/"));
        };
        if (action == Effect.Action.UPDATE && change.changeSetId() != null) {
            read(change.changeSetId(), describe(change.changeSetId(), null), path + "/");
        } else {
            boolean retained = change.policyAction() == PolicyAction.RETAIN
                    || change.policyAction() == PolicyAction.REPLACE_AND_RETAIN;
            effects.add(new Effect(action, path, Objects.requireNonNullElse(change.resourceType(), ""), retained));
        }
    }

    /** In a nested stack, CloudFormation counts every value that comes from another nested stack as changed. */
    private static Effect.Action modification(@Nullable Replacement replacement, boolean nested) {
        if (replacement == Replacement.TRUE && !nested) {
            return Effect.Action.REPLACE;
        }
        return replacement == Replacement.TRUE || replacement == Replacement.CONDITIONAL
                ? Effect.Action.MAY_REPLACE
                : Effect.Action.UPDATE;
    }

    List<Effect> effects() {
        return effects;
    }

    /** Whether CloudFormation found nothing to do. One that changes only outputs lists no effects, and is not empty. */
    boolean isEmpty() {
        return empty;
    }

    /** Whether it lists only nested stacks in which nothing changes, as CloudFormation may for any parent. */
    boolean listsOnlyUnchangedNested() {
        return onlyNested;
    }

    void execute(boolean rollback) {
        cloud.call(api -> api.executeChangeSet(request -> request.stackName(stack)
                .changeSetName(name)
                .disableRollback(!rollback)
                .clientRequestToken(CloudFormationCloud.newToken())));
        executed = true;
    }

    /** It is tried even where creating seemed to fail, since only the answer may have been lost. */
    void discard() {
        Backoff backoff = new Backoff();
        for (int attempt = 1; ; attempt++) {
            try {
                cloud.call(api ->
                        api.deleteChangeSet(request -> request.stackName(stack).changeSetName(name)));
                return;
            } catch (Fault fault) {
                if (executed || !created || AwsFaults.says(fault, "does not exist")) {
                    return;
                }
                // It cannot be deleted while CloudFormation is still working it out.
                if (!(fault instanceof StackBusy) || attempt == Backoff.ATTEMPTS) {
                    throw new Fault(fault.diagnostic()
                            .withMessage("the change set " + name + " is left behind: "
                                    + fault.diagnostic().message()));
                }
                backoff.pause();
            }
        }
    }
}
