package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.compiler.Guard;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.UserSetup;
import dev.stackc.deploy.aws.AwsClients;
import dev.stackc.deploy.aws.AwsLogin;
import dev.stackc.deploy.cloudformation.CloudFormationCloud;
import dev.stackc.deploy.heat.HeatCloud;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The connections of one command. Targets that go to the same place share one login. Safe to share between threads. */
public final class Clouds implements AutoCloseable {
    private final UserSetup setup;
    private final Map<List<?>, Cloud> clouds = new ConcurrentHashMap<>();
    private final Map<Optional<String>, AwsLogin> logins = new ConcurrentHashMap<>();

    public Clouds(UserSetup setup) {
        this.setup = setup;
    }

    Cloud of(Kind kind, Settings settings) {
        String login = settings.text(kind == Kind.HEAT ? "cloud" : "profile");
        String region = settings.text("region");
        String bucket = settings.text("bucket");
        return clouds.computeIfAbsent(
                Arrays.asList(kind, login, region, bucket),
                key -> kind == Kind.HEAT
                        ? new HeatCloud(login, region, setup)
                        : new CloudFormationCloud(() -> aws(login, region), bucket));
    }

    AwsClients aws(@Nullable String profile, @Nullable String region) {
        return new AwsClients(
                logins.computeIfAbsent(Optional.ofNullable(profile), key -> new AwsLogin(profile, setup)), region);
    }

    /** Removes what planning left in the clouds. Any thread may call it. */
    @Override
    public void close() {
        List<Diagnostic> left = new ArrayList<>();
        clouds.values().forEach(cloud -> left.addAll(Guard.run(null, cloud::close)));
        if (!left.isEmpty()) {
            throw new Fault(left);
        }
    }
}
