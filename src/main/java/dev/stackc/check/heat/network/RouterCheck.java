package dev.stackc.check.heat.network;

import dev.stackc.net.Cidr;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatOverlappingSubnets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Warns of subnets that overlap on one router. */
public final class RouterCheck {
    private RouterCheck() {}

    private record Attached(Resource subnet, String cidr, Cidr range, Span place) {}

    public static void check(Collection<HeatResource> resources, Position site) {
        Map<String, List<Attached>> routers = new LinkedHashMap<>();
        for (HeatResource resource : resources) {
            boolean attaches = resource.enabled() == Truth.TRUE && resource.is("OS::Neutron::RouterInterface");
            String router = attaches ? router(resource.properties().get("router")) : null;
            Attached attached =
                    router == null ? null : attached(resource.properties().get("subnet"));
            if (attached != null) {
                routers.computeIfAbsent(attached.range().width() + " " + router, unseen -> new ArrayList<>())
                        .add(attached);
            }
        }
        for (List<Attached> subnets : routers.values()) {
            // A lone subnet is no reason to load the address library.
            if (subnets.size() > 1) {
                checkRouter(subnets, site);
            }
        }
    }

    private static void checkRouter(List<Attached> subnets, Position site) {
        DisjointRanges<Attached> earlier = new DisjointRanges<>();
        for (Attached attached : subnets) {
            Attached other =
                    earlier.add(attached.range().first(), attached.range().last(), attached);
            if (other != null) {
                String message = describe(attached) + " overlaps " + describe(other) + " on the same router";
                site.report(HeatOverlappingSubnets.RULE, attached.place(), message);
            }
        }
    }

    /** Something that tells routers apart; one from a parameter without a value is known by its expression. */
    private static @Nullable String router(@Nullable Term router) {
        if (router instanceof Term.Reference reference) {
            return "resource " + reference.target().address();
        }
        return router == null
                ? null
                : router.text() != null ? router.text() : router.span().text();
    }

    private static @Nullable Attached attached(@Nullable Term subnet) {
        String cidr = AddressCheck.cidrOf(subnet);
        Cidr range = cidr == null ? null : Cidr.parseNetwork(cidr);
        if (cidr == null || range == null || !(subnet instanceof Term.Reference reference)) {
            return null;
        }
        Term written = reference.target().properties().get("cidr");
        return new Attached(reference.target(), cidr, range, written == null ? reference.span() : written.span());
    }

    private static String describe(Attached attached) {
        return Wording.quote(attached.subnet().name()) + " (" + attached.cidr() + ")";
    }
}
