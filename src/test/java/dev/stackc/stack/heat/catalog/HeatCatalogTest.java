package dev.stackc.stack.heat.catalog;

import static org.assertj.core.api.Assertions.assertThat;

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
}
