package dev.stackc.inventory;

import dev.stackc.source.Span;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One host. Compared by identity. */
public final class InventoryHost {
    final Set<InventoryGroup> memberOf = new LinkedHashSet<>();

    private final String name;
    private final Span written;
    private final @Nullable Path source;
    private final boolean implicit;
    private final InventoryVariables variables = new InventoryVariables();

    InventoryHost(String name, Span written, @Nullable Path source, boolean implicit) {
        this.name = name;
        this.written = written;
        this.source = source;
        this.implicit = implicit;
    }

    /** A host that no inventory holds. */
    public static InventoryHost outside(String name, Span written) {
        return new InventoryHost(name, written, null, true);
    }

    public String name() {
        return name;
    }

    /** Where it is first named. */
    public Span written() {
        return written;
    }

    /** The inventory file that first names it, if one does. */
    public @Nullable Path source() {
        return source;
    }

    /** Whether it is there without being listed, as {@code localhost} is. */
    public boolean isImplicit() {
        return implicit;
    }

    public InventoryVariables variables() {
        return variables;
    }
}
