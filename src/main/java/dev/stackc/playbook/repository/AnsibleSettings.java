package dev.stackc.playbook.repository;

import dev.stackc.document.IniDocument;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of {@code ansible.cfg} that change a value or a path. Environment variables are not read. */
public final class AnsibleSettings {
    private static final String FILE_NAME = "ansible.cfg";

    /** What would change a result, and is implemented only at the value given here. */
    private static final Map<String, String> ONLY_DEFAULT = Map.of(
            "defaults.playbook_vars_root", "top",
            "defaults.precedence", "",
            "defaults.null_representation", "",
            "defaults.yaml_valid_extensions", "",
            "defaults.error_on_undefined_vars", "true");

    private final Path folder;
    private final @Nullable Path file;
    private final Map<String, Span> values = new HashMap<>();

    private AnsibleSettings(Path folder, @Nullable Path file) {
        this.folder = folder;
        this.file = file;
    }

    /** From the first of the folders that has the file. */
    public static AnsibleSettings read(Sandbox sandbox, List<Path> folders) {
        for (Path folder : folders) {
            Path path = folder.resolve(FILE_NAME);
            if (sandbox.permits(path) && sandbox.isFile(path)) {
                AnsibleSettings settings = new AnsibleSettings(folder, path);
                for (IniDocument.Entry entry :
                        IniDocument.parse(sandbox.read(path)).entries()) {
                    settings.put(entry.section() + "." + entry.key().text().toLowerCase(Locale.ROOT), entry.value());
                }
                return settings;
            }
        }
        return new AnsibleSettings(folders.get(0), null);
    }

    private void put(String key, Span written) {
        int comment = written.text().indexOf(" ;");
        Span value = comment < 0
                ? written
                : written.file()
                        .span(written.start(), written.start() + comment)
                        .stripped();
        values.put(key, value);
        String usual = ONLY_DEFAULT.get(key);
        if (usual != null && !text(key, "").isEmpty() && !text(key, "").equalsIgnoreCase(usual) && !flag(key, false)) {
            throw unsupported(key);
        }
    }

    public Fault unsupported(String key) {
        return new Fault(
                PlaybookUnsupported.RULE,
                values.get(key),
                "stackc does not implement this value of " + key.substring(key.indexOf('.') + 1));
    }

    /** Where its relative paths start. */
    public Path folder() {
        return folder;
    }

    public @Nullable Path file() {
        return file;
    }

    /** A key is written {@code section.name}. */
    public @Nullable Span place(String key) {
        return values.get(key);
    }

    public String text(String key, String otherwise) {
        Span value = values.get(key);
        return value == null ? otherwise : Splitting.unquoted(value.text());
    }

    public boolean flag(String key, boolean otherwise) {
        return values.containsKey(key) ? Switches.isOn(Str.of(text(key, ""))) : otherwise;
    }

    public List<String> list(String key, char separator) {
        List<String> items = new ArrayList<>();
        for (String item : text(key, "").split(String.valueOf(separator), -1)) {
            if (!item.isBlank()) {
                items.add(Splitting.unquoted(item.strip()));
            }
        }
        return items;
    }

    /** Without those in a user's home, which is no part of a repository. */
    public List<Path> paths(String key) {
        List<Path> paths = new ArrayList<>();
        for (String item : list(key, ':')) {
            if (!item.startsWith("~") && !item.startsWith("$")) {
                paths.add(Sources.resolve(folder, item).normalize());
            }
        }
        return paths;
    }
}
