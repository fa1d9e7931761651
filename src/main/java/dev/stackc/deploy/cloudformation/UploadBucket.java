package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.compiler.packaging.Content;
import dev.stackc.deploy.aws.AwsClients;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.source.Fault;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Keeps templates and code in S3 under the hash of their content, so that a URL changes exactly when the content does. */
record UploadBucket(AwsClients clients, String bucket) {
    private static final Pattern KEY = Pattern.compile("/(stackc/[0-9a-f]{64}/([^/]+))$");

    /** The template's name in a URL that {@link #upload(String, String)} gave, or null for any other. */
    static @Nullable String nameIn(String url) {
        Matcher key = KEY.matcher(url);
        return key.find() ? key.group(2) : null;
    }

    /** Returns the template's URL. */
    String upload(String name, String text) {
        String key = "stackc/" + DigestUtils.sha256Hex(text) + "/" + name;
        try (S3Client s3 = clients.s3()) {
            put(s3, key, RequestBody.fromString(text));
            URI endpoint = clients.endpoint("S3");
            // Emulators take a host that is an address for the name of a bucket.
            return endpoint != null
                    ? endpoint.toString().replaceFirst("/$", "").replace("//127.0.0.1:", "//localhost:") + "/" + bucket
                            + "/" + key
                    : s3.utilities()
                            .getUrl(request -> request.bucket(bucket).key(key).region(region(s3)))
                            .toString();
        }
    }

    void upload(Content content) {
        try (S3Client s3 = clients.s3()) {
            try {
                s3.headObject(request -> request.bucket(bucket).key(content.key()));
            } catch (SdkException absentOrDenied) {
                put(s3, content.key(), RequestBody.fromBytes(content.bytes()));
            }
        }
    }

    private void put(S3Client s3, String key, RequestBody body) {
        AwsFaults.call(
                "S3 (bucket " + bucket + ")",
                () -> s3.putObject(request -> request.bucket(bucket).key(key), body));
    }

    /** S3 names a bucket's region even to one who may not list it. */
    Region region(S3Client s3) {
        Optional<String> named = AwsFaults.call("S3 (bucket " + bucket + ")", () -> {
            try {
                return Optional.ofNullable(
                        s3.headBucket(request -> request.bucket(bucket)).bucketRegion());
            } catch (S3Exception denied) {
                return denied.awsErrorDetails().sdkHttpResponse().firstMatchingHeader("x-amz-bucket-region");
            }
        });
        return Region.of(named.orElse(clients.region()));
    }

    /** The text at one of our URLs, or null where it is gone, as after a life-cycle rule removed it. */
    @Nullable
    String download(String url) {
        Matcher key = KEY.matcher(url);
        if (!key.find()) {
            return null;
        }
        try (S3Client s3 = clients.s3()) {
            return AwsFaults.call(
                            "S3",
                            () -> s3.getObjectAsBytes(
                                    request -> request.bucket(bucket).key(key.group(1))))
                    .asUtf8String();
        } catch (Fault fault) {
            if (fault.diagnostic().is(DeployUnreachable.RULE)) {
                throw fault;
            }
            return null;
        }
    }
}
