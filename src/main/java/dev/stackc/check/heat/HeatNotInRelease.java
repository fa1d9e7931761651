package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Implementation;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.catalog.OpenStackRelease;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

final class HeatNotInRelease implements StackCheck {
    static final Rule RULE = Rule.error(
                    "heat/not-in-release",
                    "A type or property that the release in `heat_release` or `--heat-release` does not have yet, or has removed.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      key:
                        type: OS::Nova::KeyPair
                        properties:
                          name: shop
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      key:
                        type: OS::Nova::KeyPair
                        properties:
                          name: shop
                          public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
                    """)
            .shownBy("validate stack.yaml --heat-release 2024.1");

    private record Retired(
            Pattern types, String since, @Nullable String mend) {
        Retired(String types, String since, @Nullable String mend) {
            this(Pattern.compile(types), since, mend);
        }
    }

    /** Made when a release is first named, which most runs never do. */
    private static final class History {
        static final Map<String, OpenStackRelease> ARRIVALS = Map.copyOf(OpenStackRelease.arrivals());

        /** Types whose service is gone, so that Heat refuses them or, later, creates nothing for them. */
        static final List<Retired> RETIRED = List.of(
                new Retired(
                        "OS::Neutron::(Pool|PoolMember|HealthMonitor|LoadBalancer)",
                        "newton",
                        "use the OS::Octavia types"),
                new Retired("OS::Neutron::LBaaS::.*", "train", "use the OS::Octavia types"),
                new Retired("OS::Glance::Image", "2024.1", "use OS::Glance::WebImage"),
                new Retired("OS::(Sahara|Senlin)::.*", "2024.2", null),
                new Retired("OS::Monasca::.*", "2025.2", null));
    }

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        ScalarNode written = context.settings().heatRelease();
        OpenStackRelease release = written == null ? null : OpenStackRelease.named(written.text());
        if (release == null) {
            return;
        }
        for (Resource each : stack.representatives()) {
            if (each instanceof HeatResource resource && resource.implementation() instanceof Implementation.Builtin) {
                checkRemoved(resource, release);
                OpenStackRelease since = History.ARRIVALS.get(resource.type());
                if (since != null && !release.isAtLeast(since)) {
                    tooNew(resource, resource.span(), resource.type(), since, release);
                } else {
                    checkArrived(resource, resource.type(), resource.properties(), release);
                }
            }
        }
    }

    private static void checkArrived(HeatResource resource, String path, Term value, OpenStackRelease release) {
        for (Term item : value.items()) {
            checkArrived(resource, path, item, release);
        }
        for (Map.Entry<String, Term.Field> field : value.fields().entrySet()) {
            String inner = path + "/" + field.getKey();
            Span key = field.getValue().key();
            OpenStackRelease since = History.ARRIVALS.get(inner);
            // A property that is written under its old name is listed under its new one.
            if (since != null
                    && !release.isAtLeast(since)
                    && key.text().replace("\"", "").replace("'", "").equals(field.getKey())) {
                tooNew(resource, key, Wording.quote(field.getKey()), since, release);
            } else {
                checkArrived(resource, inner, field.getValue().value(), release);
            }
        }
    }

    private static void tooNew(
            HeatResource resource, Span place, String what, OpenStackRelease since, OpenStackRelease release) {
        resource.position()
                .report(
                        RULE,
                        place,
                        what + " needs OpenStack " + since.name() + " or later, but the cloud may be "
                                + release.name());
    }

    private static void checkRemoved(HeatResource resource, OpenStackRelease release) {
        Term key = resource.properties().get("public_key");
        Term.Field personality = resource.properties().fields().get("personality");
        String type = resource.type();
        if (type.equals("OS::Nova::KeyPair") && resource.isSound() && (key == null || key.truthy() == Truth.FALSE)) {
            removed(resource, resource.span(), release, "zed", "Nova makes no keys", "give \"public_key\"");
        } else if (type.equals("OS::Nova::Server")
                && personality != null
                && personality.value().truthy() == Truth.TRUE) {
            removed(
                    resource,
                    personality.key(),
                    release,
                    "stein",
                    "Heat refuses \"personality\"",
                    "write the files from \"user_data\"");
        }
        for (Retired retired : History.RETIRED) {
            if (retired.types().matcher(type).matches()) {
                removed(
                        resource,
                        resource.span(),
                        release,
                        retired.since(),
                        "nothing implements " + type,
                        retired.mend());
            }
        }
    }

    private static void removed(
            HeatResource resource,
            Span place,
            OpenStackRelease release,
            String since,
            String fact,
            @Nullable String mend) {
        if (release.isAtLeast(Objects.requireNonNull(OpenStackRelease.named(since)))) {
            resource.position().report(Position.Reach.RESOLVED, RULE, place, "from " + since + " on, " + fact, mend);
        }
    }
}
