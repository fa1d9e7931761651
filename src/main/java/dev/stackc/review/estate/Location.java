package dev.stackc.review.estate;

import dev.stackc.check.Kind;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a target's stack goes, as far as the project says. Null is what it leaves to the credentials.
 *
 * @param deploy null where the target is only rendered
 * @param login the entry of {@code clouds.yaml}, or the AWS profile
 */
record Location(
        Target target,
        @Nullable MapNode deploy,
        Kind kind,
        String name,
        @Nullable String login,
        @Nullable String account,
        @Nullable String region) {
    /** Null where the target has no stack, or a setting hangs on what is not at hand. */
    static @Nullable Location of(Compilation compilation) {
        Target target = compilation.target();
        Kind kind = null;
        for (Artifact artifact : compilation.artifacts()) {
            kind = kind == null && artifact.kind().isStack() ? artifact.kind() : kind;
        }
        try {
            String name = kind == null ? null : setting(compilation, "name");
            return kind == null
                    ? null
                    : new Location(
                            target,
                            compilation.variables().deploy(target),
                            kind,
                            name != null ? name : target.name().replace('/', '-'),
                            setting(compilation, kind == Kind.HEAT ? "cloud" : "profile"),
                            setting(compilation, "account"),
                            setting(compilation, "region"));
        } catch (Fault notAtHand) {
            return null;
        }
    }

    private static @Nullable String setting(Compilation compilation, String key) {
        MapNode deploy = compilation.variables().deploy(compilation.target());
        Node node = deploy == null ? null : deploy.get(key);
        TargetVariables variables = compilation.variables();
        int secretsRead = variables.secrets().reads();
        Value value = node == null ? None.NONE : variables.evaluate(node);
        if (variables.secrets().reads() > secretsRead || Placeholder.isIn(value.str())) {
            throw Fault.evaluation("the setting is not known offline");
        }
        return value instanceof Omit || !value.truthy() ? null : value.str();
    }

    /**
     * Whether both go to one account and region. Environments often differ only in the credentials that they are deployed
     * with, so where the project names no place, only two stacks of the same environment count as together.
     */
    boolean isSurelyWith(Location other) {
        if (isApartFrom(other) || !Objects.equals(region, other.region) || deploy == null || other.deploy == null) {
            return false;
        }
        boolean sameLogin = Objects.equals(login, other.login);
        return (kind == Kind.CLOUDFORMATION && account != null && account.equals(other.account) && region != null)
                || (sameLogin && login != null)
                || (sameLogin
                        && Objects.equals(account, other.account)
                        && ((account != null && region != null) || sharesEnvironment(other)));
    }

    /** Whether the project sends the two to different places. */
    boolean isApartFrom(Location other) {
        return kind != other.kind || differ(region, other.region) || differ(account, other.account);
    }

    boolean sharesEnvironment(Location other) {
        return environment(target).equals(environment(other.target));
    }

    private static String environment(Target target) {
        return target.environment() == null ? "" : target.environment().name();
    }

    private static boolean differ(@Nullable String one, @Nullable String other) {
        return one != null && other != null && !one.equals(other);
    }

    String describe() {
        return region == null ? "the same account and region" : "the same account, in " + region;
    }
}
