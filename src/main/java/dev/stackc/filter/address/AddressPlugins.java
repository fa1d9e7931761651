package dev.stackc.filter.address;

import dev.stackc.filter.Plugins;
import java.util.List;

/** Lists the address families. */
public final class AddressPlugins {
    private AddressPlugins() {}

    public static Plugins all() {
        return new Plugins(
                List.of("ansible.utils.", "ansible.netcommon."),
                List.of(new AddressFilters()),
                List.of(new AddressTests()),
                List.of(),
                List.of());
    }
}
