package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployTimeout;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Drift;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.DescribeStackDriftDetectionStatusResponse;
import software.amazon.awssdk.services.cloudformation.model.DifferenceType;
import software.amazon.awssdk.services.cloudformation.model.PropertyDifference;
import software.amazon.awssdk.services.cloudformation.model.StackDriftDetectionStatus;
import software.amazon.awssdk.services.cloudformation.model.StackResourceDrift;
import software.amazon.awssdk.services.cloudformation.model.StackResourceDriftStatus;
import software.amazon.awssdk.services.cloudformation.model.StackResourceSummary;

/** Has CloudFormation inspect a stack, and each nested one, which it does not do by itself. */
final class DriftDetection {
    private final CloudFormationCloud cloud;
    private final Deadline deadline;
    private final List<Drift.Drifted> drifted = new ArrayList<>();
    private final Map<String, String> uninspected = new LinkedHashMap<>();

    DriftDetection(CloudFormationCloud cloud, Deadline deadline) {
        this.cloud = cloud;
        this.deadline = deadline;
    }

    Drift of(String stack) {
        inspect(stack, "");
        return new Drift(drifted, uninspected);
    }

    private void inspect(String stack, String prefix) {
        String failure = detect(stack);
        Map<String, StackResourceDrift> results = new HashMap<>();
        cloud.call(api -> api.describeStackResourceDriftsPaginator(request -> request.stackName(stack)).stream()
                        .toList())
                .forEach(page ->
                        page.stackResourceDrifts().forEach(each -> results.put(each.logicalResourceId(), each)));
        for (StackResourceSummary resource : cloud.call(api ->
                api.listStackResourcesPaginator(request -> request.stackName(stack)).stackResourceSummaries().stream()
                        .toList())) {
            String address = prefix + resource.logicalResourceId();
            StackResourceDrift result = results.get(resource.logicalResourceId());
            StackResourceDriftStatus status = result == null ? null : result.stackResourceDriftStatus();
            if (NestedTemplates.STACK.equals(resource.resourceType()) && resource.physicalResourceId() != null) {
                inspect(resource.physicalResourceId(), address + "/");
            } else if (result != null
                    && (status == StackResourceDriftStatus.DELETED || status == StackResourceDriftStatus.MODIFIED)) {
                drifted.add(new Drift.Drifted(
                        address,
                        resource.resourceType(),
                        status == StackResourceDriftStatus.DELETED,
                        result.propertyDifferences().stream()
                                .map(DriftDetection::difference)
                                .toList()));
            } else if (status != StackResourceDriftStatus.IN_SYNC) {
                uninspected.put(
                        address,
                        failure != null ? failure : "CloudFormation does not inspect " + resource.resourceType());
            }
        }
    }

    /** Waits for a detection. One that fails still has results; the reason is returned, and otherwise null. */
    private @Nullable String detect(String stack) {
        String id = cloud.call(api -> api.detectStackDrift(request -> request.stackName(stack)))
                .stackDriftDetectionId();
        Backoff backoff = new Backoff();
        while (true) {
            DescribeStackDriftDetectionStatusResponse state = cloud.call(
                    api -> api.describeStackDriftDetectionStatus(request -> request.stackDriftDetectionId(id)));
            if (state.detectionStatus() != StackDriftDetectionStatus.DETECTION_IN_PROGRESS) {
                return state.detectionStatus() == StackDriftDetectionStatus.DETECTION_FAILED
                        ? "the detection failed: " + state.detectionStatusReason()
                        : null;
            }
            if (deadline.hasPassed()) {
                throw DeployTimeout.RULE.fault("CloudFormation did not finish detecting drift in time");
            }
            backoff.pauseAtMost(deadline.remaining());
        }
    }

    private static Drift.Difference difference(PropertyDifference found) {
        return new Drift.Difference(
                Stream.of(found.propertyPath().replaceFirst("^/", "").split("/", -1))
                        .map(step -> step.matches("\\d+") ? "[" + step + "]" : step)
                        .toList(),
                found.differenceType() == DifferenceType.ADD ? null : Str.of(String.valueOf(found.expectedValue())),
                found.differenceType() == DifferenceType.REMOVE ? null : Str.of(String.valueOf(found.actualValue())));
    }
}
