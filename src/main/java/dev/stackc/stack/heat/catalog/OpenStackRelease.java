package dev.stackc.stack.heat.catalog;

import dev.stackc.source.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A release of OpenStack, counted from Icehouse. */
public record OpenStackRelease(int index) {
    public static final List<String> NAMES = List.of(("icehouse juno kilo liberty mitaka newton ocata pike queens"
                    + " rocky stein train ussuri victoria wallaby xena yoga zed antelope bobcat caracal dalmatian"
                    + " epoxy flamingo gazpacho hibiscus")
            .split(" ", -1));

    private static final int ANTELOPE = NAMES.indexOf("antelope");

    /** By its name or, from 2023.1 on, its number; null where there is none such. */
    public static @Nullable OpenStackRelease named(String written) {
        int index = NAMES.indexOf(written.toLowerCase(Locale.ROOT));
        if (index < 0 && written.matches("20(2[3-9]|[3-9][0-9])\\.[12]")) {
            index = ANTELOPE + 2 * (Integer.parseInt(written.substring(0, 4)) - 2023) + (written.endsWith("2") ? 1 : 0);
        }
        return index < 0 ? null : new OpenStackRelease(index);
    }

    /** The release that brought each type, and each property such as {@code TYPE/networks/tag}, that Icehouse lacks. */
    public static Map<String, OpenStackRelease> arrivals() {
        Map<String, OpenStackRelease> arrivals = new HashMap<>();
        for (String line :
                Resources.text(OpenStackRelease.class, "arrivals.txt").strip().split("\n", -1)) {
            int tab = line.indexOf('\t');
            arrivals.put(line.substring(0, tab), new OpenStackRelease(Integer.parseInt(line.substring(tab + 1))));
        }
        return arrivals;
    }

    public String name() {
        int since = index - ANTELOPE;
        return since < 0 ? NAMES.get(index) : (2023 + since / 2) + "." + (1 + since % 2);
    }

    public boolean isAtLeast(OpenStackRelease other) {
        return index >= other.index;
    }
}
