package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.FileLookup;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@code files} map of a request. It holds what the {@code openstack} client would gather, but under the names as
 * they are written, because the client can use absolute ones only by rewriting the templates.
 */
final class HeatFiles {
    private static final Pattern URL = Pattern.compile("^[A-Za-z][A-Za-z0-9+.-]*://");

    private final FileLookup neighbours;
    private final Map<String, SourceFile> files = new LinkedHashMap<>();
    private final Map<String, Span> firstUses = new HashMap<>();
    private final Set<SourceFile> searched = new HashSet<>();

    HeatFiles(FileLookup neighbours) {
        this.neighbours = neighbours;
    }

    Map<String, SourceFile> files() {
        return files;
    }

    /** The parsed file, or null where it is no template. */
    static @Nullable Node template(SourceFile file) {
        List<String> versions =
                List.of("heat_template_version", "HeatTemplateFormatVersion", "AWSTemplateFormatVersion");
        if (versions.stream().noneMatch(file.text()::contains)) {
            return null;
        }
        try {
            Node root = Document.parse(file).root();
            return versions.stream().anyMatch(key -> root.get(key) != null) ? root : null;
        } catch (Fault notYaml) {
            return null;
        }
    }

    void addNamedByTemplate(SourceFile file, Node node) {
        for (MapNode.Entry entry : node.entries()) {
            String name = entry.value().string();
            boolean nested = entry.name().equals("type") && name != null && name.matches("(?s).*\\.(yaml|template)");
            if (name != null && (nested || entry.name().equals("get_file"))) {
                add(file, name, entry.value().span());
            }
            addNamedByTemplate(file, entry.value());
        }
        node.items().forEach(item -> addNamedByTemplate(file, item));
    }

    void addNamedByRegistry(SourceFile file, Node registry) {
        for (MapNode.Entry entry : registry.entries()) {
            String name = entry.value().string();
            if (entry.name().equals("base_url")) {
                throw new Fault(DeployInvalid.RULE, entry.key().span(), "base_url is not supported")
                        .note("name each template by its path from this file");
            }
            if (name != null && !name.contains("::") && !entry.name().matches("hooks|restricted_actions")) {
                add(file, name, entry.value().span());
            }
            addNamedByRegistry(file, entry.value());
        }
    }

    private void add(SourceFile from, String name, Span use) {
        String path = name.replaceFirst("^file://(?=/)", "");
        if (URL.matcher(path).find()) {
            throw new Fault(DeployInvalid.RULE, use, "stackc sends only files that it can check, and fetches no URL")
                    .note("copy the file into the project, and name it by its path");
        }
        SourceFile file;
        try {
            file = Objects.requireNonNull(neighbours.find(from, path));
        } catch (Fault fault) {
            throw fault.orAt(use);
        }
        SourceFile earlier = files.putIfAbsent(name, file);
        Span firstUse = firstUses.computeIfAbsent(name, key -> use);
        if (earlier != null && !earlier.text().equals(file.text())) {
            throw new Fault(
                            DeployInvalid.RULE,
                            use,
                            "\"" + name + "\" names two different files, and Heat can hold only one")
                    .note("here it is " + file.name() + ", and at " + firstUse.location() + " it is " + earlier.name())
                    .note("rename one, or write one of the paths in another way, such as ./" + name);
        }
        Node template = searched.add(file) ? template(file) : null;
        if (template != null) {
            addNamedByTemplate(file, template);
        }
    }
}
