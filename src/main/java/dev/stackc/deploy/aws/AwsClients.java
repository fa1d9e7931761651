package dev.stackc.deploy.aws;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.network.Proxies;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.ProxyConfiguration;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.PartitionMetadata;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.sts.StsClient;

/** Makes the SDK's clients for one login in one region. Safe to share between threads. */
public final class AwsClients {
    private final AwsLogin login;
    private final Region region;
    private final AwsCredentialsProvider credentials;

    /** A null region is found as the AWS command line finds it. */
    public AwsClients(AwsLogin login, @Nullable String region) {
        this.login = login;
        this.region = login.region(region);
        this.credentials = login.credentials(source -> build(StsClient.builder(), "STS", Backoff.ATTEMPTS, source));
    }

    public String region() {
        return region.id();
    }

    AwsCredentialsProvider credentials() {
        return credentials;
    }

    /** The address that stands in for a service, such as "S3", or null. */
    public @Nullable URI endpoint(String service) {
        String url = login.setting("endpoint_url", "AWS_ENDPOINT_URL_" + service, "AWS_ENDPOINT_URL");
        if (url == null || "true".equalsIgnoreCase(login.setup.variable("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"))) {
            return null;
        }
        if (!url.matches("https?://[\\w.\\[\\]:-]+(/[\\w./-]*)?")) {
            throw DeployCredentials.RULE.fault("AWS_ENDPOINT_URL is not an http or https URL");
        }
        return URI.create(url);
    }

    /** Where a service is reached. */
    URI address(String service, String inRegion) {
        URI endpoint = endpoint(service);
        return endpoint != null
                ? endpoint
                : URI.create("https://" + service.toLowerCase(Locale.ROOT) + "." + inRegion + "."
                        + PartitionMetadata.of(region).dnsSuffix());
    }

    /** A client that sends each request at most {@code attempts} times. */
    public CloudFormationClient cloudFormation(int attempts) {
        return build(CloudFormationClient.builder(), "CLOUDFORMATION", attempts, credentials);
    }

    public StsClient sts() {
        return build(StsClient.builder(), "STS", Backoff.ATTEMPTS, credentials);
    }

    /** The SDK would take {@code http_proxy} whatever the scheme. */
    ProxyConfiguration proxy(String service) {
        URI proxy = new Proxies(login.setup.environment()).proxyFor(address(service, region.id()));
        ProxyConfiguration.Builder settings = ProxyConfiguration.builder().useEnvironmentVariablesValues(false);
        if (proxy != null) {
            settings.endpoint(URI.create(proxy.getScheme() + "://" + proxy.getHost() + ":" + proxy.getPort()));
            String[] user = Objects.requireNonNullElse(proxy.getUserInfo(), "").split(":", 2);
            if (user.length == 2) {
                settings.username(user[0]).password(user[1]);
            }
        }
        return settings.build();
    }

    SdkHttpClient http(String service) {
        UrlConnectionHttpClient.Builder http = UrlConnectionHttpClient.builder()
                .connectionTimeout(Duration.ofSeconds(20))
                .socketTimeout(Duration.ofMinutes(2))
                .proxyConfiguration(proxy(service));
        String bundle = login.setting("ca_bundle", "AWS_CA_BUNDLE");
        return (bundle == null ? http : http.tlsTrustManagersProvider(login.setup.caFile(bundle)::trustManagers))
                .build();
    }

    private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(
            B builder, String service, int attempts, AwsCredentialsProvider signer) {
        URI endpoint = endpoint(service);
        if (endpoint != null) {
            builder.endpointOverride(endpoint);
        }
        return builder.httpClient(http(service))
                .region(region)
                .credentialsProvider(signer)
                .overrideConfiguration(settings -> settings.defaultProfileFile(login.profiles)
                        .defaultProfileName(login.profile)
                        .retryStrategy(AwsRetryStrategy.standardRetryStrategy().toBuilder()
                                .maxAttempts(attempts)
                                .build()))
                .build();
    }
}
