package dev.stackc.deploy.aws;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.source.Fault;
import java.net.URI;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;

/** The objects of one bucket, which it follows into another region. No key may need encoding in a URL. For one thread. */
public final class S3Bucket {
    private static final String SERVICE = "S3";

    private final AwsClients clients;
    private final String name;
    private String region;

    public S3Bucket(AwsClients clients, String name) {
        this.clients = clients;
        this.name = name;
        this.region = clients.region();
    }

    /** In the region that the bucket has last named. */
    public URI url(String key) {
        if (!name.matches("[A-Za-z0-9][\\w.-]*")) {
            throw DeployInvalid.RULE.fault("\"" + name + "\" is not the name of a bucket");
        }
        String service = clients.address(SERVICE, region).toString().replaceFirst("/$", "");
        // Any other name would not match the certificate as part of a host.
        boolean inHost = clients.endpoint(SERVICE) == null && name.matches("[a-z0-9-]+");
        return URI.create((inHost ? service.replace("//", "//" + name + ".") : service + "/" + name) + "/" + key);
    }

    /** False too where S3 will not say. */
    public boolean has(String key) {
        try {
            send(SdkHttpMethod.HEAD, key, new byte[0]);
            return true;
        } catch (Fault absentOrDenied) {
            return false;
        }
    }

    public String get(String key) {
        return send(SdkHttpMethod.GET, key, new byte[0]);
    }

    public void put(String key, byte[] bytes) {
        send(SdkHttpMethod.PUT, key, bytes);
    }

    private String send(SdkHttpMethod method, String key, byte[] body) {
        return AwsFaults.call("S3 (bucket " + name + ")", () -> {
            try {
                return sendHere(method, key, body);
            } catch (AwsServiceException refusal) {
                region = refusal.awsErrorDetails()
                        .sdkHttpResponse()
                        .firstMatchingHeader("x-amz-bucket-region")
                        .filter(named -> !named.equals(region) && named.matches("[a-z0-9-]+"))
                        .orElseThrow(() -> refusal);
                return sendHere(method, key, body);
            }
        });
    }

    private String sendHere(SdkHttpMethod method, String key, byte[] body) {
        SdkHttpRequest.Builder request = SdkHttpRequest.builder().method(method).uri(url(key));
        if (method == SdkHttpMethod.PUT) {
            // A bucket that locks its objects asks for the digest.
            request.putHeader("Content-Type", "application/octet-stream")
                    .putHeader("Content-MD5", Base64.getEncoder().encodeToString(DigestUtils.md5(body)));
        }
        return new SignedRequests(clients, SERVICE, XmlAnswer::error).send(request, region, body);
    }
}
