package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.deploy.Backoff;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.ec2.Ec2Client;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sts.StsClient;

/**
 * Makes the SDK's clients. The SDK reads only the process's own variables, so those of the run are applied here, in the
 * order of the AWS command line, before its chains take over.
 */
final class AwsClients {
    private final Map<String, String> environment;
    private final ProfileFile profiles;
    private final String profile;
    private final AwsCredentialsProvider credentials;
    private final Region region;
    private final SdkHttpClient http = UrlConnectionHttpClient.builder()
            .connectionTimeout(Duration.ofSeconds(20))
            .socketTimeout(Duration.ofMinutes(2))
            .build();

    AwsClients(@Nullable String namedProfile, @Nullable String namedRegion, Map<String, String> environment) {
        this.environment = environment;
        this.profiles = readProfiles(environment);
        String chosen = namedProfile != null ? namedProfile : variable("AWS_PROFILE");
        if (chosen != null && profiles.profile(chosen).isEmpty()) {
            throw DeployCredentials.RULE.fault(
                    "the AWS config and credentials files have no profile \"" + chosen + "\"");
        }
        this.profile = chosen != null ? chosen : "default";
        this.region = findRegion(Optional.ofNullable(namedRegion)
                .or(() -> Optional.ofNullable(variable("AWS_REGION", "AWS_DEFAULT_REGION")))
                .or(() -> profiles.profile(profile).flatMap(entry -> entry.property("region")))
                .orElse(null));
        this.credentials = findCredentials(namedProfile != null);
    }

    private @Nullable String variable(String... names) {
        return Stream.of(names)
                .map(environment::get)
                .filter(value -> value != null && !value.isBlank())
                .findFirst()
                .orElse(null);
    }

    private static ProfileFile readProfiles(Map<String, String> environment) {
        String folder = environment.getOrDefault("HOME", System.getProperty("user.home")) + "/.aws/";
        ProfileFile.Aggregator files = ProfileFile.aggregator();
        addProfiles(
                files,
                environment.getOrDefault("AWS_SHARED_CREDENTIALS_FILE", folder + "credentials"),
                ProfileFile.Type.CREDENTIALS);
        addProfiles(
                files, environment.getOrDefault("AWS_CONFIG_FILE", folder + "config"), ProfileFile.Type.CONFIGURATION);
        return files.build();
    }

    private static void addProfiles(ProfileFile.Aggregator files, String name, ProfileFile.Type type) {
        try {
            Path file = Path.of(name);
            if (Files.isRegularFile(file)) {
                files.addFile(ProfileFile.builder().content(file).type(type).build());
            }
        } catch (IllegalArgumentException | IllegalStateException | UncheckedIOException unreadable) {
            throw DeployCredentials.RULE.fault("cannot read " + name + ": " + unreadable.getMessage());
        }
    }

    private Region findRegion(@Nullable String named) {
        if (named != null && !named.matches("[a-z0-9-]+")) {
            throw DeployCredentials.RULE.fault("\"" + named + "\" is not the name of an AWS region");
        }
        try {
            return named != null
                    ? Region.of(named)
                    : DefaultAwsRegionProviderChain.builder()
                            .profileFile(() -> profiles)
                            .profileName(profile)
                            .build()
                            .getRegion();
        } catch (RuntimeException none) {
            throw DeployCredentials.RULE.fault(
                    "no AWS region is set: choose one with deploy.region, AWS_REGION or the profile's region");
        }
    }

    private AwsCredentialsProvider findCredentials(boolean profileIsNamed) {
        String key = variable("AWS_ACCESS_KEY_ID");
        String secret = variable("AWS_SECRET_ACCESS_KEY");
        String token = variable("AWS_SESSION_TOKEN");
        if (!profileIsNamed && key != null && secret != null) {
            return StaticCredentialsProvider.create(
                    token == null
                            ? AwsBasicCredentials.create(key, secret)
                            : AwsSessionCredentials.create(key, secret, token));
        }
        // A profile that fails must not fall through to the machine's own role.
        boolean profileOnly = profileIsNamed || !profile.equals("default");
        try {
            AwsCredentialsProvider provider = profileOnly
                    ? ProfileCredentialsProvider.builder()
                            .profileFile(profiles)
                            .profileName(profile)
                            .build()
                    : DefaultCredentialsProvider.builder().profileFile(profiles).build();
            provider.resolveCredentials();
            return provider;
        } catch (RuntimeException none) {
            throw DeployCredentials.RULE.fault(
                    profileOnly
                            ? "the AWS profile \"" + profile + "\" gives no credentials: "
                                    + String.valueOf(none.getMessage()).replaceFirst("(?s): ProfileFile\\(.*|\\R.*", "")
                            : "AWS credentials are missing: set AWS_PROFILE or deploy.profile, or AWS_ACCESS_KEY_ID"
                                    + " and AWS_SECRET_ACCESS_KEY");
        }
    }

    String region() {
        return region.id();
    }

    /** The address that stands in for a service, such as "S3", or null. */
    @Nullable
    URI endpoint(String service) {
        String url = variable("AWS_ENDPOINT_URL_" + service, "AWS_ENDPOINT_URL");
        if (url == null || "true".equalsIgnoreCase(variable("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"))) {
            return null;
        }
        if (!url.matches("https?://[\\w.\\[\\]:-]+(/[\\w./-]*)?")) {
            throw DeployCredentials.RULE.fault("AWS_ENDPOINT_URL is not an http or https URL");
        }
        return URI.create(url);
    }

    /** A client that sends each request at most {@code attempts} times. */
    CloudFormationClient cloudFormation(int attempts) {
        return build(CloudFormationClient.builder(), "CLOUDFORMATION", attempts);
    }

    StsClient sts() {
        return build(StsClient.builder(), "STS", Backoff.ATTEMPTS);
    }

    Ec2Client ec2() {
        return build(Ec2Client.builder(), "EC2", Backoff.ATTEMPTS);
    }

    S3Client s3() {
        return build(S3Client.builder().forcePathStyle(endpoint("S3") != null), "S3", Backoff.ATTEMPTS);
    }

    private <B extends AwsClientBuilder<B, C> & AwsSyncClientBuilder<B, C>, C> C build(
            B builder, String service, int attempts) {
        URI endpoint = endpoint(service);
        if (endpoint != null) {
            builder.endpointOverride(endpoint);
        }
        return builder.httpClient(http)
                .region(region)
                .credentialsProvider(credentials)
                .overrideConfiguration(settings -> settings.defaultProfileFile(profiles)
                        .defaultProfileName(profile)
                        .retryStrategy(AwsRetryStrategy.standardRetryStrategy().toBuilder()
                                .maxAttempts(attempts)
                                .build()))
                .build();
    }
}
