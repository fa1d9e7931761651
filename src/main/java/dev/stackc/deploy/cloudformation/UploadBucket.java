package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.compiler.packaging.Content;
import dev.stackc.deploy.aws.AwsClients;
import dev.stackc.deploy.aws.S3Bucket;
import dev.stackc.source.Fault;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Keeps templates and code in S3 under the hash of their content, so that a URL changes exactly when the content does. */
record UploadBucket(S3Bucket objects) {
    private static final Pattern KEY = Pattern.compile("/(stackc/[0-9a-f]{64}/([\\w.-]+))$");

    UploadBucket(AwsClients clients, String name) {
        this(new S3Bucket(clients, name));
    }

    /** The template's name in a URL that {@link #upload(String, String)} gave, or null for any other. */
    static @Nullable String nameIn(String url) {
        Matcher key = KEY.matcher(url);
        return key.find() ? key.group(2) : null;
    }

    /** Returns the template's URL. */
    String upload(String name, String text) {
        String key = "stackc/" + DigestUtils.sha256Hex(text) + "/" + name;
        objects.put(key, text.getBytes(StandardCharsets.UTF_8));
        // Emulators take a host that is an address for the name of a bucket.
        return objects.url(key).toString().replace("//127.0.0.1:", "//localhost:");
    }

    void upload(Content content) {
        if (!objects.has(content.key())) {
            objects.put(content.key(), content.bytes());
        }
    }

    /** The text at one of our URLs, or null where it is gone, as after a life-cycle rule removed it. */
    @Nullable
    String download(String url) {
        Matcher key = KEY.matcher(url);
        try {
            return key.find() ? objects.get(key.group(1)) : null;
        } catch (Fault fault) {
            if (fault.diagnostic().is(DeployUnreachable.RULE)) {
                throw fault;
            }
            return null;
        }
    }
}
