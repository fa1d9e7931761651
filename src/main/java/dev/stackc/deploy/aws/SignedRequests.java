package dev.stackc.deploy.aws;

import dev.stackc.deploy.Backoff;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.http.auth.spi.signer.SignedRequest;

/**
 * Reading requests to a service whose SDK module would weigh more than all of stackc. The SDK still signs and sends them.
 *
 * @param service such as "EC2"
 * @param errors reads the code and the message from the body of a refusal
 */
record SignedRequests(AwsClients clients, String service, Function<String, AwsErrorDetails> errors) {
    /** The body of the answer. What may pass later is tried again. */
    String post(Map<String, String> headers, String body) {
        Backoff backoff = new Backoff();
        for (int attempt = 1; ; attempt++) {
            try {
                return once(headers, body);
            } catch (SdkException | UncheckedIOException failure) {
                if (attempt == Backoff.ATTEMPTS || !AwsFaults.isPassing(failure)) {
                    throw AwsFaults.of(service, failure);
                }
                backoff.pause();
            }
        }
    }

    private String once(Map<String, String> headers, String body) {
        SdkHttpRequest.Builder request =
                SdkHttpRequest.builder().method(SdkHttpMethod.POST).uri(clients.address(service));
        headers.forEach(request::putHeader);
        request.putHeader("Content-Length", Integer.toString(body.getBytes(StandardCharsets.UTF_8).length));
        SignedRequest signed = AwsV4HttpSigner.create()
                .sign(each -> each.identity(clients.credentials().resolveCredentials())
                        .request(request.build())
                        .payload(ContentStreamProvider.fromUtf8String(body))
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, service.toLowerCase(Locale.ROOT))
                        .putProperty(AwsV4HttpSigner.REGION_NAME, clients.region()));
        try (SdkHttpClient http = clients.http(service)) {
            HttpExecuteResponse response = http.prepareRequest(HttpExecuteRequest.builder()
                            .request(signed.request())
                            .contentStreamProvider(signed.payload().orElseThrow())
                            .build())
                    .call();
            String answer;
            try (InputStream in = response.responseBody().isPresent()
                    ? response.responseBody().get()
                    : InputStream.nullInputStream()) {
                answer = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            }
            if (!response.httpResponse().isSuccessful()) {
                throw AwsServiceException.builder()
                        .statusCode(response.httpResponse().statusCode())
                        .awsErrorDetails(errors.apply(answer))
                        .build();
            }
            return answer;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
