package dev.stackc.template.jinja;

import dev.stackc.source.SourceFile;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Variables;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables of a file, under those that Ansible's template module or its template lookup adds. */
final class AddedVariables implements Variables {
    static final String FULL_PATH = "template_fullpath";

    /** What Ansible takes from the machine, the clock or the task. Here they are ordinary variables. */
    static final Set<String> LEFT_OUT =
            Set.of("template_host", "template_uid", "template_mtime", "template_run_date", "template_destpath");

    private final Variables base;
    private final SourceFile template;
    private final Dict extra;

    AddedVariables(Variables base, SourceFile template, Dict extra) {
        this.base = base;
        this.template = template;
        this.extra = extra;
    }

    static boolean isAdded(String name) {
        return name.equals("template_path") || name.equals(FULL_PATH);
    }

    @Override
    public @Nullable Value read(String name, RenderContext context) {
        Value value = extra.get(name);
        if (value != null) {
            return value;
        }
        Path path = template.path();
        if (path == null || !isAdded(name)) {
            return base.read(name, context);
        }
        return Str.of(
                String.valueOf(name.equals(FULL_PATH) ? path.toAbsolutePath().normalize() : path.getFileName()));
    }

    @Override
    public Collection<String> names() {
        Set<String> names = new LinkedHashSet<>(base.names());
        for (Value key : extra.iterate()) {
            names.add(key.str());
        }
        return names;
    }
}
