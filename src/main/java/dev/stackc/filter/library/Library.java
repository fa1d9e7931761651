package dev.stackc.filter.library;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Host;
import dev.stackc.filter.Plugins;
import dev.stackc.filter.Signature;
import dev.stackc.filter.address.AddressPlugins;
import dev.stackc.filter.ansible.AnsiblePlugins;
import dev.stackc.filter.jinja.JinjaPlugins;
import dev.stackc.filter.lookup.LookupPlugins;
import dev.stackc.filter.own.OwnPlugins;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The four name spaces of built-ins. Where two origins have a name, the earlier wins, as Ansible's do over Jinja's. */
public enum Library {
    FILTERS,
    TESTS,
    LOOKUPS,
    FUNCTIONS;

    private static final List<Plugins> ORIGINS = List.of(
            AnsiblePlugins.all(), JinjaPlugins.all(), AddressPlugins.all(), LookupPlugins.all(), OwnPlugins.all());

    private static final Map<Library, Map<String, Builtin>> BY_SHORT_NAME = new EnumMap<>(Library.class);

    static {
        for (Library library : values()) {
            BY_SHORT_NAME.put(library, library.index());
        }
    }

    /** A signature and the family that answers it. */
    public record Builtin(Signature signature, Family family) {
        public String name() {
            return signature.name();
        }

        /** Calls it. As in Ansible, an undefined input or argument makes the result undefined instead of failing. */
        public Value call(Value input, Arguments arguments, Host host, Span site) {
            if (!family.takesUndefined(name()) || Undefined.isUnknown(input)) {
                Undefined undefined = input instanceof Undefined first ? first : arguments.firstUndefined();
                if (undefined != null) {
                    return undefined;
                }
            }
            try {
                return family.call(new Call(signature, input, arguments, host, site));
            } catch (Undefined.Used used) {
                return used.value();
            } catch (Fault fault) {
                throw fault.orAt(site);
            }
        }
    }

    /** By short or full name. */
    public @Nullable Builtin find(String name) {
        Builtin builtin = byShortName().get(name);
        return builtin != null ? builtin : byFullName(name);
    }

    private @Nullable Builtin byFullName(String name) {
        int dot = name.lastIndexOf('.') + 1;
        if (dot == 0) {
            return null;
        }
        String prefix = name.substring(0, dot);
        String shortName = name.substring(dot);
        for (Plugins origin : ORIGINS) {
            if (!origin.prefixes().contains(prefix)) {
                continue;
            }
            for (Family family : families(origin)) {
                Signature signature = family.signatures().find(shortName);
                if (signature != null) {
                    return new Builtin(signature, family);
                }
            }
        }
        return null;
    }

    /** The short names, sorted. */
    public Set<String> names() {
        return new TreeSet<>(byShortName().keySet());
    }

    private Map<String, Builtin> byShortName() {
        return Objects.requireNonNull(BY_SHORT_NAME.get(this));
    }

    private Map<String, Builtin> index() {
        Map<String, Builtin> index = new HashMap<>();
        for (Plugins origin : ORIGINS) {
            for (Family family : families(origin)) {
                for (Signature signature : family.signatures().all()) {
                    index.putIfAbsent(signature.name(), new Builtin(signature, family));
                }
            }
        }
        return index;
    }

    private List<Family> families(Plugins origin) {
        return switch (this) {
            case FILTERS -> origin.filters();
            case TESTS -> origin.tests();
            case LOOKUPS -> origin.lookups();
            case FUNCTIONS -> origin.functions();
        };
    }
}
