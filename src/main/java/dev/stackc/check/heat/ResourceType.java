package dev.stackc.check.heat;

import java.util.List;

/** What the catalog knows of one of Heat's own types. */
record ResourceType(String name, List<String> flags, Schema properties, Schema updatePolicy, List<String> attributes) {
    boolean isDeprecated() {
        return flags.contains("deprecated");
    }

    boolean takesSnapshots() {
        return flags.contains("snapshots");
    }

    /** True for {@code OS::Heat::None}, and for retired types that now do nothing. */
    boolean takesAnyProperty() {
        return flags.contains("any-property");
    }

    /** True where the attributes depend on what the resource holds or runs. */
    boolean hasAnyAttribute() {
        return flags.contains("any-attribute");
    }

    boolean isNeutron() {
        return flags.contains("neutron");
    }
}
