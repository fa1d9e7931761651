package dev.stackc.deploy.aws;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.deploy.UserSetup;
import dev.stackc.source.Fault;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.sts.StsClient;
import software.amazon.awssdk.services.sts.auth.StsAssumeRoleCredentialsProvider;
import software.amazon.awssdk.services.sts.model.AssumeRoleRequest;

/**
 * A profile and its credentials, which all regions share, since an MFA code counts only once. The SDK reads only the
 * process's own variables, so those of the run are applied here, in the order of the AWS command line.
 */
public final class AwsLogin {
    private static final String DEFAULT = "default";
    private static final List<String> LOGIN_KEYS = List.of("login_session", "sso_session", "sso_start_url");

    final UserSetup setup;
    final ProfileFile profiles;
    final String profile;
    private final boolean profileIsNamed;
    private @Nullable AwsCredentialsProvider credentials;

    /** A profile that the project names wins over the variables. */
    public AwsLogin(@Nullable String named, UserSetup setup) {
        this.setup = setup;
        this.profiles = readProfiles(setup.environment());
        this.profileIsNamed = named != null;
        String chosen = named != null ? named : setup.variable("AWS_PROFILE", "AWS_DEFAULT_PROFILE");
        this.profile = chosen != null ? required(chosen) : DEFAULT;
    }

    private String required(String name) {
        if (profiles.profile(name).isEmpty()) {
            throw DeployCredentials.RULE.fault("the AWS config and credentials files have no profile \"" + name + "\"");
        }
        return name;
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

    private @Nullable String property(String name, String key) {
        return profiles.profile(name).flatMap(entry -> entry.property(key)).orElse(null);
    }

    /** The first of these variables that is set, or else the profile's key. */
    @Nullable
    String setting(String key, String... variables) {
        String value = setup.variable(variables);
        return value != null ? value : property(profile, key);
    }

    Region region(@Nullable String ofProject) {
        String named = ofProject != null ? ofProject : setting("region", "AWS_REGION", "AWS_DEFAULT_REGION");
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

    /** {@code sts} makes the client by which a role is assumed. */
    synchronized AwsCredentialsProvider credentials(Function<AwsCredentialsProvider, StsClient> sts) {
        if (credentials == null) {
            AwsCredentialsProvider given = profileIsNamed
                    ? null
                    : keys(
                            setup.variable("AWS_ACCESS_KEY_ID"),
                            setup.variable("AWS_SECRET_ACCESS_KEY"),
                            setup.variable("AWS_SESSION_TOKEN"));
            credentials = given != null ? given : found(sts);
        }
        return credentials;
    }

    private static @Nullable AwsCredentialsProvider keys(
            @Nullable String key, @Nullable String secret, @Nullable String token) {
        return key == null || secret == null
                ? null
                : StaticCredentialsProvider.create(
                        token == null
                                ? AwsBasicCredentials.create(key, secret)
                                : AwsSessionCredentials.create(key, secret, token));
    }

    private AwsCredentialsProvider found(Function<AwsCredentialsProvider, StsClient> sts) {
        boolean logsIn = LOGIN_KEYS.stream().anyMatch(key -> property(profile, key) != null);
        boolean ownWay = logsIn || property(profile, "source_profile") != null;
        // A profile that fails must not fall through to the machine's own role.
        boolean profileOnly = profileIsNamed
                || !profile.equals(DEFAULT)
                || (ownWay && setup.variable("AWS_WEB_IDENTITY_TOKEN_FILE") == null);
        try {
            AwsCredentialsProvider provider = profileOnly
                    ? ofProfile(profile, new HashSet<>(), sts)
                    : DefaultCredentialsProvider.builder().profileFile(profiles).build();
            provider.resolveCredentials();
            return provider;
        } catch (Fault explained) {
            throw explained;
        } catch (RuntimeException none) {
            if (!profileOnly) {
                throw DeployCredentials.RULE.fault("AWS credentials are missing: set AWS_PROFILE or deploy.profile, or"
                        + " AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
            }
            String login = property(profile, "login_session") != null ? "aws login" : "aws sso login";
            throw DeployCredentials.RULE
                    .fault("the AWS profile \"" + profile + "\" gives no credentials: "
                            + String.valueOf(none.getMessage()).replaceFirst("(?s): ProfileFile\\(.*|\\R.*", ""))
                    .note(logsIn ? "log in again with " + login + " --profile " + profile : null);
        }
    }

    /** The SDK would assume a role without an MFA code, and past the run's endpoint, proxy and CA file. */
    private AwsCredentialsProvider ofProfile(
            String name, Set<String> chain, Function<AwsCredentialsProvider, StsClient> sts) {
        String source = property(name, "source_profile");
        if (source == null || property(name, "role_arn") == null) {
            return ProfileCredentialsProvider.builder()
                    .profileFile(profiles)
                    .profileName(name)
                    .build();
        }
        if (!chain.add(name)) {
            throw DeployCredentials.RULE.fault(
                    "the source_profile of the AWS profile \"" + name + "\" leads back to it");
        }
        AwsCredentialsProvider own = keys(
                property(source, "aws_access_key_id"),
                property(source, "aws_secret_access_key"),
                property(source, "aws_session_token"));
        return StsAssumeRoleCredentialsProvider.builder()
                .stsClient(sts.apply(own != null ? own : ofProfile(required(source), chain, sts)))
                .refreshRequest(() -> roleRequest(name))
                .build();
    }

    private AssumeRoleRequest roleRequest(String name) {
        String device = property(name, "mfa_serial");
        String code = device == null ? null : setup.askForCode().apply("MFA code for " + device + ":");
        if (device != null && code == null) {
            throw DeployCredentials.RULE
                    .fault("the AWS profile \"" + name + "\" needs an MFA code, and there is no terminal to ask on")
                    .note("aws configure export-credentials --profile " + name
                            + " --format env gives variables that need none");
        }
        String seconds = property(name, "duration_seconds");
        return AssumeRoleRequest.builder()
                .roleArn(property(name, "role_arn"))
                .roleSessionName(Objects.requireNonNullElse(property(name, "role_session_name"), "stackc"))
                .externalId(property(name, "external_id"))
                .durationSeconds(seconds == null ? null : Integer.valueOf(seconds))
                .serialNumber(device)
                .tokenCode(code)
                .build();
    }
}
