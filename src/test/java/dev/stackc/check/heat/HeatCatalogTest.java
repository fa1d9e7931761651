package dev.stackc.check.heat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HeatCatalogTest {
    @Test
    void everyIndexedTypeCanBeRead() {
        HeatCatalog catalog = HeatCatalog.BUNDLED;
        assertThat(catalog.typeNames()).hasSizeGreaterThan(150);
        for (String name : catalog.typeNames()) {
            assertThat(catalog.find(name).name()).isEqualTo(name);
            assertThat(catalog.find(name).attributes()).contains("show");
        }
    }

    @Test
    void propertiesThatCannotBeUpdatedForceReplacement() {
        assertThat(HeatCatalog.forcesReplacement("OS::Neutron::Subnet", List.of("cidr")))
                .isTrue();
        assertThat(HeatCatalog.forcesReplacement("OS::Neutron::Subnet", List.of("name")))
                .isFalse();
        assertThat(HeatCatalog.forcesReplacement("OS::Nova::Server", List.of("block_device_mapping", "0")))
                .isTrue();
        assertThat(HeatCatalog.forcesReplacement("OS::Nova::Server", List.of("networks", "0", "port")))
                .isFalse();
    }

    @Test
    void aServersDefaultUpdatePoliciesCount() {
        assertThat(HeatCatalog.forcesReplacement("OS::Nova::Server", List.of("user_data")))
                .isTrue();
        assertThat(HeatCatalog.forcesReplacement("OS::Nova::Server", List.of("flavor")))
                .isFalse();
    }

    @Test
    void whatIsUnknownForcesNothing() {
        assertThat(HeatCatalog.forcesReplacement("server.yaml", List.of("image")))
                .isFalse();
        assertThat(HeatCatalog.forcesReplacement("OS::Nova::Server", List.of("colour")))
                .isFalse();
        assertThat(HeatCatalog.forcesReplacement("OS::Nova::Server", List.of())).isFalse();
    }
}
