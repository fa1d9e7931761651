package dev.stackc.deploy.aws;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.deploy.NetworkFailure;
import dev.stackc.deploy.StackBusy;
import dev.stackc.source.Fault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;

/** Turns the SDK's exceptions into faults of one line. */
public final class AwsFaults {
    private static final Set<String> CREDENTIALS = Set.of(
            "AccessDenied",
            "AccessDeniedException",
            "UnrecognizedClientException",
            "AuthFailure",
            "ExpiredToken",
            "InvalidClientTokenId",
            "InvalidToken");
    private static final Set<String> BUSY = Set.of(
            "AlreadyExistsException",
            "InvalidChangeSetStatus",
            "OperationInProgressException",
            "TokenAlreadyExistsException");

    private AwsFaults() {}

    public static <T> T call(String service, Supplier<T> request) {
        try {
            return request.get();
        } catch (SdkException | UncheckedIOException failure) {
            throw of(service, failure);
        }
    }

    /** Whether CloudFormation refused a request with these words; it has one error code for most causes. */
    public static boolean says(Fault fault, String words) {
        return fault.diagnostic().is(DeployRefused.RULE)
                && fault.diagnostic().message().contains(words);
    }

    /** Whether the same request may pass later. */
    public static boolean isPassing(RuntimeException failure) {
        return failure instanceof AwsServiceException answer
                ? answer.isThrottlingException() || answer.statusCode() >= 500
                : NetworkFailure.of(failure).mayHaveArrived();
    }

    public static Fault of(String service, RuntimeException failure) {
        if (!(failure instanceof AwsServiceException answer)) {
            if (String.valueOf(failure.getMessage()).startsWith("Unable to unmarshall response")) {
                return notAws(service, 200);
            }
            boolean network = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                    .anyMatch(IOException.class::isInstance);
            String message = oneLine(String.valueOf(failure.getMessage()));
            return DeployUnreachable.RULE.fault(
                    network
                            ? "cannot reach " + service + ": "
                                    + NetworkFailure.of(failure).cause()
                            : "the request to " + service + " failed: " + message);
        }
        AwsErrorDetails details = answer.awsErrorDetails();
        if (details == null || details.errorCode() == null) {
            return notAws(service, answer.statusCode());
        }
        String message = oneLine(Objects.requireNonNullElse(details.errorMessage(), details.errorCode()));
        if (isPassing(answer)) {
            return DeployUnreachable.RULE.fault(service + " answered " + answer.statusCode() + ": " + message);
        }
        if (answer.statusCode() == 401 || answer.statusCode() == 403 || CREDENTIALS.contains(details.errorCode())) {
            return DeployCredentials.RULE.fault(service + " refused the credentials: " + message);
        }
        boolean busy = BUSY.contains(details.errorCode()) || message.matches(".*(?<!REVIEW)_IN_PROGRESS.*");
        String refusal = service + " refused the request: " + message;
        return busy ? new StackBusy(refusal) : DeployRefused.RULE.fault(refusal);
    }

    public static Fault notAws(String service, int status) {
        return DeployUnreachable.RULE.fault(
                service + " answered " + status + " with an HTML page, or something else that is no answer of AWS");
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s*\\R\\s*", " ");
    }
}
