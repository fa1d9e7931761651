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
 * Requests that do no harm when repeated, to a service whose SDK module would outweigh stackc itself. The SDK still signs and
 * sends them.
 *
 * @param service such as "EC2"
 * @param errors reads the code and the message from the body of a refusal
 */
record SignedRequests(AwsClients clients, String service, Function<String, AwsErrorDetails> errors) {
    /** To the service's own address. Returns the body of the answer. */
    String post(Map<String, String> headers, String body) {
        SdkHttpRequest.Builder request =
                SdkHttpRequest.builder().method(SdkHttpMethod.POST).uri(clients.address(service, clients.region()));
        headers.forEach(request::putHeader);
        return AwsFaults.call(service, () -> send(request, clients.region(), body.getBytes(StandardCharsets.UTF_8)));
    }

    /** What may pass later is tried again. It throws the SDK's exceptions, as a client does. */
    String send(SdkHttpRequest.Builder request, String region, byte[] body) {
        Backoff backoff = new Backoff();
        for (int attempt = 1; ; attempt++) {
            try {
                return once(request, region, body);
            } catch (SdkException | UncheckedIOException failure) {
                if (attempt == Backoff.ATTEMPTS || !AwsFaults.isPassing(failure)) {
                    throw failure;
                }
                backoff.pause();
            }
        }
    }

    private String once(SdkHttpRequest.Builder request, String region, byte[] body) {
        boolean carries = request.method() == SdkHttpMethod.POST || request.method() == SdkHttpMethod.PUT;
        if (carries) {
            request.putHeader("Content-Length", Integer.toString(body.length));
        }
        ContentStreamProvider payload = carries ? ContentStreamProvider.fromByteArrayUnsafe(body) : null;
        // No path here needs encoding, so S3's own way of signing one comes to the same.
        SignedRequest signed = AwsV4HttpSigner.create()
                .sign(each -> each.identity(clients.credentials().resolveCredentials())
                        .request(request.build())
                        .payload(payload)
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, service.toLowerCase(Locale.ROOT))
                        .putProperty(AwsV4HttpSigner.REGION_NAME, region));
        try (SdkHttpClient http = clients.http(service)) {
            HttpExecuteResponse response = http.prepareRequest(HttpExecuteRequest.builder()
                            .request(signed.request())
                            .contentStreamProvider(payload)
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
                        .awsErrorDetails(errors.apply(answer).toBuilder()
                                .sdkHttpResponse(response.httpResponse())
                                .build())
                        .build();
            }
            return answer;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
