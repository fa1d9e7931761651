package dev.stackc.deploy.heat;

import dev.stackc.deploy.Addresses;
import dev.stackc.deploy.Drift;
import dev.stackc.deploy.Json;
import dev.stackc.net.Cidr;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Compares the properties that a stack was given with the live objects, which Heat gives as the attribute {@code show}. */
final class HeatDrift {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-?\\p{XDigit}{4}){3}-?\\p{XDigit}{12}");

    /** What the service shows in another form or encoding, or adds to by itself. */
    private static final Set<String> NOT_COMPARED =
            Set.of("user_data", "networks", "image", "flavor", "metadata", "availability_zone", "scheduler_hints");

    /** Where a service keeps the objects of a type: its type in the catalog, and the path. */
    private static final Map<String, List<String>> COLLECTIONS = Map.of(
            "OS::Neutron::Net", List.of("network", "/v2.0/networks/"),
            "OS::Neutron::Subnet", List.of("network", "/v2.0/subnets/"),
            "OS::Neutron::Port", List.of("network", "/v2.0/ports/"),
            "OS::Neutron::Router", List.of("network", "/v2.0/routers/"),
            "OS::Neutron::FloatingIP", List.of("network", "/v2.0/floatingips/"),
            "OS::Neutron::SecurityGroup", List.of("network", "/v2.0/security-groups/"),
            "OS::Neutron::SecurityGroupRule", List.of("network", "/v2.0/security-group-rules/"),
            "OS::Neutron::Trunk", List.of("network", "/v2.0/trunks/"),
            "OS::Nova::Server", List.of("compute", "/servers/"),
            "OS::Cinder::Volume", List.of("volumev3", "/volumes/"));

    private final HeatApi api;
    private final Addresses written;
    private final Map<String, String> ids = new HashMap<>();
    private final List<Drift.Drifted> drifted = new ArrayList<>();
    private final Map<String, String> uninspected = new LinkedHashMap<>();

    HeatDrift(HeatApi api, ResolvedStack held) {
        this.api = api;
        this.written = new Addresses(held);
    }

    Drift of(List<HeldResource> resources) {
        resources.forEach(resource -> ids.put(resource.address(), resource.physicalId()));
        for (HeldResource live : resources) {
            Resource resource = written.at(live.address());
            String type = resource == null ? live.type() : resource.type();
            // Heat's own types have nothing outside its database that could drift.
            if (live.isStack() || type.startsWith("OS::Heat::")) {
                continue;
            }
            if (resource == null || live.physicalId().isEmpty()) {
                uninspected.put(
                        live.address(),
                        resource == null ? "the stack's template no longer has it" : "it was never created");
            } else {
                inspect(live, resource);
            }
        }
        return new Drift(drifted, uninspected);
    }

    private void inspect(HeldResource live, Resource resource) {
        Reply reply = api.retrying("GET", live.path() + "?with_attr=show", null);
        Value shown = reply.isSuccess() ? Json.at(reply.json(), "resource", "attributes", "show") : None.NONE;
        List<String> collection = COLLECTIONS.get(resource.type());
        if (shown instanceof Dict actual) {
            List<Drift.Difference> differences = differences(resource, actual);
            if (!differences.isEmpty()) {
                drifted.add(new Drift.Drifted(live.address(), resource.type(), false, differences));
            }
        } else if (collection != null
                && api.isMissing(collection.get(0), collection.get(1) + HeatApi.encoded(live.physicalId()))) {
            // Heat shows nothing after any error too, and a repair would replace the resource, so only its service is
            // believed.
            drifted.add(new Drift.Drifted(live.address(), resource.type(), true, List.of()));
        } else {
            uninspected.put(live.address(), "Heat shows no live object for it");
        }
    }

    private List<Drift.Difference> differences(Resource resource, Dict actual) {
        List<Drift.Difference> differences = new ArrayList<>();
        boolean isServer = resource.is("OS::Nova::Server");
        resource.properties().fields().forEach((key, field) -> {
            Value live = actual.get(key);
            boolean compared = !NOT_COMPARED.contains(key) && !(isServer && key.equals("security_groups"));
            if (live != null && compared && !matches(field.value(), live)) {
                differences.add(new Drift.Difference(List.of(key), shown(field.value()), live));
            }
        });
        if (resource.is("OS::Neutron::SecurityGroup")) {
            new GroupRules(resource, actual, ids.values()).difference().ifPresent(differences::add);
        }
        return differences;
    }

    /** What is unknown, hidden, left to the service or shown in another shape matches anything. */
    private boolean matches(Term wanted, Value live) {
        if (wanted instanceof Term.Items && live instanceof Sequence list) {
            return wanted.items().isEmpty()
                    || (wanted.items().size() == list.size()
                            && wanted.items().stream()
                                    .allMatch(item -> list.iterate().stream().anyMatch(each -> matches(item, each))));
        }
        if (wanted instanceof Term.Fields && live instanceof Dict dict) {
            return wanted.fields().entrySet().stream()
                    .allMatch(field -> dict.get(field.getKey()) == null
                            || matches(field.getValue().value(), Json.at(dict, field.getKey())));
        }
        if (wanted instanceof Term.Reference reference) {
            String id = ids.getOrDefault(reference.target().address(), "");
            return !ID.matcher(id).matches()
                    || reference.target().role() != Resource.Role.PLAIN
                    || !(live instanceof Str)
                    || id.equals(live.str());
        }
        Value value = wanted.isSensitive() ? null : wanted.known();
        if (value == null
                || !(value.truthy() || value instanceof Bool)
                || live instanceof Dict
                || live instanceof Sequence) {
            return true;
        }
        boolean namedForAnId =
                ID.matcher(live.str()).matches() && !ID.matcher(value.str()).matches();
        Cidr range = Cidr.parseNetwork(value.str());
        return namedForAnId
                || value.str().equals(live.str())
                || (live instanceof Bool && value.str().equalsIgnoreCase(live.str()))
                || (value.str().contains(":") && value.str().equalsIgnoreCase(live.str()))
                || (range != null && range.equals(Cidr.parseNetwork(live.str())));
    }

    private Value shown(Term term) {
        if (term instanceof Term.Fields) {
            Dict fields = new Dict();
            term.fields().forEach((key, field) -> fields.put(key, shown(field.value())));
            return fields;
        }
        if (term instanceof Term.Items) {
            return new ListValue(term.items().stream().map(this::shown).toList());
        }
        return term instanceof Term.Reference reference
                ? Str.of(ids.getOrDefault(reference.target().address(), ""))
                : Objects.requireNonNullElse(term.known(), Str.of("(not known)"));
    }
}
