package dev.stackc.stack.heat.catalog;

import java.util.List;

/** What the catalog knows of one of Heat's own types. */
public record ResourceType(
        String name,
        List<String> flags,
        PropertySchema properties,
        PropertySchema updatePolicy,
        List<String> attributes) {
    public boolean isDeprecated() {
        return flags.contains("deprecated");
    }

    public boolean takesSnapshots() {
        return flags.contains("snapshots");
    }

    /** True for {@code OS::Heat::None}, and for retired types that now do nothing. */
    public boolean takesAnyProperty() {
        return flags.contains("any-property");
    }

    /** True where the attributes depend on what the resource holds or runs. */
    public boolean hasAnyAttribute() {
        return flags.contains("any-attribute");
    }

    public boolean isNeutron() {
        return flags.contains("neutron");
    }
}
