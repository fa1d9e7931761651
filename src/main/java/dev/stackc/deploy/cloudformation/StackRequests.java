package dev.stackc.deploy.cloudformation;

import dev.stackc.deploy.Submission;
import dev.stackc.document.JsonWriter;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.CreateChangeSetRequest;
import software.amazon.awssdk.services.cloudformation.model.CreateStackRequest;
import software.amazon.awssdk.services.cloudformation.model.DeploymentMode;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Tag;
import software.amazon.awssdk.services.cloudformation.model.UpdateStackRequest;

/**
 * The three requests that carry a whole stack. An option that the project leaves out is not sent, so the stack keeps its own.
 *
 * @param body null where the template is in the bucket, at {@code url}
 */
record StackRequests(
        Submission submission,
        @Nullable String body,
        @Nullable String url,
        Map<String, String> parameters,
        Map<String, String> tags,
        Set<String> capabilities) {
    CreateStackRequest create() {
        Value policy = submission.option(Submission.POLICY);
        return CreateStackRequest.builder()
                .stackName(submission.name())
                .templateBody(body)
                .templateURL(url)
                .parameters(parameterList())
                .tags(tagList())
                .capabilitiesWithStrings(capabilities)
                .roleARN(role())
                .notificationARNs(notifications())
                .stackPolicyBody(policy instanceof None ? null : JsonWriter.compact(policy))
                .enableTerminationProtection(
                        submission.option(Submission.PROTECTION).truthy() ? true : null)
                .disableRollback(!submission.rollback())
                .clientRequestToken(CloudFormationCloud.newToken())
                .build();
    }

    UpdateStackRequest update(boolean rollback) {
        return UpdateStackRequest.builder()
                .stackName(submission.name())
                .templateBody(body)
                .templateURL(url)
                .parameters(parameterList())
                .tags(tagList())
                .capabilitiesWithStrings(capabilities)
                .roleARN(role())
                .notificationARNs(notifications())
                .disableRollback(!rollback)
                .clientRequestToken(CloudFormationCloud.newToken())
                .build();
    }

    CreateChangeSetRequest.Builder changeSet(boolean revertsDrift) {
        return CreateChangeSetRequest.builder()
                .templateBody(body)
                .templateURL(url)
                .parameters(parameterList())
                .tags(tagList())
                .capabilitiesWithStrings(capabilities)
                .roleARN(role())
                .notificationARNs(notifications())
                .deploymentMode(revertsDrift ? DeploymentMode.REVERT_DRIFT : null);
    }

    private @Nullable String role() {
        return submission.option(Submission.ROLE) instanceof Str role ? role.text() : null;
    }

    private @Nullable List<String> notifications() {
        return submission.option(Submission.NOTIFICATIONS) instanceof Sequence topics
                ? topics.iterate().stream().map(Value::str).toList()
                : null;
    }

    private List<Parameter> parameterList() {
        return parameters.entrySet().stream()
                .map(each -> Parameter.builder()
                        .parameterKey(each.getKey())
                        .parameterValue(each.getValue())
                        .build())
                .toList();
    }

    private List<Tag> tagList() {
        return tags.entrySet().stream()
                .map(each ->
                        Tag.builder().key(each.getKey()).value(each.getValue()).build())
                .toList();
    }
}
