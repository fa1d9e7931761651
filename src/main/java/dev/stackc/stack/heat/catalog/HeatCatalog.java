package dev.stackc.stack.heat.catalog;

import dev.stackc.source.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Heat's own resource types, from the files that {@code src/tools/heat-catalog} generates. Each is read once. */
public final class HeatCatalog {
    public static final HeatCatalog BUNDLED = new HeatCatalog();

    private final String index = Resources.text(HeatCatalog.class, "index.txt");
    private final Map<String, ResourceType> types = new ConcurrentHashMap<>();

    private HeatCatalog() {}

    /** The type of a name, or of one of the old names that a packaged Heat still answers to. */
    public @Nullable ResourceType find(String written) {
        String name = currentName(written);
        ResourceType type = types.get(name);
        if (type == null) {
            int entry = name.contains("\t") ? -1 : index.indexOf("\n" + name + "\t");
            if (entry < 0) {
                return null;
            }
            String[] fields =
                    index.substring(entry + 1, index.indexOf('\n', entry + 1)).split("\t", -1);
            type = CatalogEntry.parse(read("types.txt", Integer.parseInt(fields[1]), Integer.parseInt(fields[2])));
            types.put(name, type);
        }
        return type;
    }

    public List<String> typeNames() {
        List<String> names = new ArrayList<>();
        for (String line : index.split("\n", -1)) {
            if (line.contains("\t")) {
                names.add(line.substring(0, line.indexOf('\t')));
            }
        }
        return names;
    }

    /** What {@code custom_constraint} may name. */
    public static List<String> constraintNames() {
        return Constraints.NAMES;
    }

    private static final class Constraints {
        static final List<String> NAMES = List.of(
                Resources.text(HeatCatalog.class, "constraints.txt").strip().split("\n", -1));
    }

    private static String currentName(String name) {
        if (name.startsWith("OS::Quantum")) {
            return name.replace("OS::Quantum", "OS::Neutron");
        }
        boolean alarm = name.equals("OS::Metering::Alarm") || name.startsWith("OS::Ceilometer::");
        return alarm ? "OS::Aodh" + name.substring(name.lastIndexOf("::")) : name;
    }

    private static String read(String file, int offset, int length) {
        try (InputStream in = Objects.requireNonNull(HeatCatalog.class.getResourceAsStream(file), file)) {
            in.skipNBytes(offset);
            return new String(in.readNBytes(length), StandardCharsets.UTF_8);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
