package dev.stackc.scaffold;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.library.Library;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.project.Project;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Wording;
import dev.stackc.template.EngineName;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.template.jinja.Outline;
import dev.stackc.vars.VariableFiles;
import dev.stackc.vars.Vault;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes the project for an existing Ansible role, which stays where it is. */
public final class RoleImport {
    private final Path folder;
    private final Path role;
    private final String name;
    private final Sandbox sandbox;

    private final Consumer<List<Diagnostic>> warnings;

    private RoleImport(Path folder, Path role, Consumer<List<Diagnostic>> warnings) {
        this.warnings = warnings;
        this.folder = folder;
        this.role = role;
        this.name = String.valueOf(role.getFileName()).replaceFirst("^\\.+", "");
        this.sandbox = Sandbox.open(new Sources(folder), Map.of());
    }

    /** A file that cannot be a template is left out, with a warning. */
    public static Imported write(Path folder, Path role, Consumer<List<Diagnostic>> warnings) {
        if (!Files.isDirectory(role.resolve("templates"))) {
            throw Fault.usage(role + " is not a role with a templates folder");
        }
        return new RoleImport(
                        folder.toAbsolutePath().normalize(),
                        role.toAbsolutePath().normalize(),
                        warnings)
                .write();
    }

    private Imported write() {
        Map<Path, Outline> templates = templates();
        if (templates.isEmpty()) {
            throw Fault.usage(role + " has no text files in its templates folder");
        }
        Map<String, String> undefined = undefined(templates);
        String own = "vars/" + name + ".yaml";
        StringBuilder settings = new StringBuilder("# Your own settings. They win over the role's defaults.\n");
        undefined
                .keySet()
                .forEach(variable -> settings.append("# ").append(variable).append(":\n"));
        Map<String, String> files = Map.of(Project.FILE_NAME, projectFile(templates, own), own, settings.toString());
        return new Imported(NewFiles.write(folder, files, List.of()), undefined);
    }

    private Map<Path, Outline> templates() {
        Map<Path, Outline> templates = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(role.resolve("templates"))) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                if (!String.valueOf(path.getFileName()).matches("\\..*|.*~")) {
                    addTemplate(path, templates);
                }
            }
        } catch (IOException unreadable) {
            throw new Fault(FileUnreadable.RULE, null, "cannot read " + role + ": " + Sources.reason(unreadable));
        }
        return templates;
    }

    private void addTemplate(Path path, Map<Path, Outline> templates) {
        String output = role.resolve("templates").relativize(path).toString();
        String problem;
        try {
            SourceFile file = sandbox.read(path);
            boolean odd =
                    output.chars().anyMatch(c -> Character.isISOControl(c) || (c == '\\' && File.separatorChar != '\\'))
                            || output.startsWith(":", 1);
            problem = odd ? "no output can bear its name" : file.text().indexOf(0) >= 0 ? "it is binary" : null;
            if (problem == null) {
                templates.put(path, Outline.of(file));
                return;
            }
        } catch (Fault fault) {
            problem = fault.diagnostic().message();
        }
        warnings.accept(List.of(
                Diagnostic.of(PlaybookLeftOut.RULE, null, Wording.quote(relative(path)) + " is left out: " + problem)));
    }

    /** The file or folder that Ansible would load from {@code defaults} or {@code vars}, if there is one. */
    private List<Path> main(String part) {
        return Stream.of("main.yml", "main.yaml", "main.json", "main")
                .map(role.resolve(part)::resolve)
                .filter(Files::exists)
                .limit(1)
                .toList();
    }

    private Map<String, String> undefined(Map<Path, Outline> templates) {
        Map<String, String> needed = new TreeMap<>();
        Set<String> given =
                new HashSet<>(List.of("ansible_managed", "omit", "vars", "template_path", "template_fullpath"));
        given.addAll(Library.FUNCTIONS.names());
        templates.forEach(
                (path, outline) -> outline.needed().forEach(variable -> needed.putIfAbsent(variable, relative(path))));
        // An included file sees the names of the one that includes it.
        templates.values().stream()
                .filter(outline -> !outline.included().isEmpty())
                .forEach(outline -> given.addAll(outline.bound()));
        Map<String, Node> set = new HashMap<>();
        VariableFiles reader = new VariableFiles(new Vault(List::of));
        for (Path main :
                Stream.concat(main("defaults").stream(), main("vars").stream()).toList()) {
            for (Path path : VariableFiles.expand(main, sandbox)) {
                SourceFile file = sandbox.read(path);
                if (!Vault.isEncrypted(file.text())) {
                    reader.load(file)
                            .layer()
                            .variables()
                            .entries()
                            .forEach(entry -> set.put(entry.name(), entry.value()));
                }
            }
        }
        Deque<String> pending = new ArrayDeque<>(needed.keySet());
        templates.values().forEach(outline -> pending.addAll(outline.names()));
        for (String variable = pending.poll(); variable != null; variable = pending.poll()) {
            Node value = given.contains(variable) ? null : set.get(variable);
            if (value != null) {
                given.add(variable);
                follow(value, needed, pending);
            }
        }
        needed.keySet().removeAll(given);
        return needed;
    }

    /** Adds what the templates inside a variable's value read. */
    private static void follow(Node value, Map<String, String> needed, Deque<String> pending) {
        if (value instanceof ScalarNode text && value.tag() == null && JinjaEngine.isTemplate(text.text())) {
            Outline outline = Outline.of(text.asFile("variable"));
            outline.needed()
                    .forEach(variable ->
                            needed.putIfAbsent(variable, value.span().file().name()));
            pending.addAll(outline.names());
        }
        value.items().forEach(item -> follow(item, needed, pending));
        value.entries().forEach(entry -> follow(entry.value(), needed, pending));
    }

    private String projectFile(Map<Path, Outline> templates, String ownVariables) {
        Set<Path> parts = new HashSet<>();
        templates.forEach((path, outline) -> outline.included().forEach(included -> {
            parts.add(Sources.resolve(path.resolveSibling(""), included));
            parts.add(Sources.resolve(role.resolve("templates"), included));
            parts.add(Sources.resolve(role, included));
        }));
        List<String> vars =
                new ArrayList<>(main("defaults").stream().map(this::relative).toList());
        vars.add(ownVariables);
        StringBuilder text = new StringBuilder("version: 2\nname: " + ProjectText.scalar(ProjectUpgrade.nameFor(folder))
                + "\n\nstacks:\n  " + ProjectText.scalar(name) + ":\n    vars: " + ProjectText.list(vars) + "\n");
        main("vars")
                .forEach(path -> text.append("    overrides: ")
                        .append(ProjectText.list(List.of(relative(path))))
                        .append('\n'));
        text.append("    search_path: ")
                .append(ProjectText.list(List.of(relative(role))))
                .append("\n    files:\n");
        for (Path path : templates.keySet()) {
            if (!parts.contains(path)) {
                text.append(fileEntry(path, templates.keySet()));
            }
        }
        return role.startsWith(folder)
                ? text.toString()
                : text + "\nallow:\n  paths: " + ProjectText.list(List.of(relative(role))) + "\n";
    }

    private String fileEntry(Path template, Set<Path> all) {
        Path bare =
                template.resolveSibling(String.valueOf(template.getFileName()).replaceFirst("\\.j2$", ""));
        String output = role.resolve("templates")
                .relativize(all.contains(bare) ? template : bare)
                .toString()
                .replace('\\', '/');
        String source = ProjectText.scalar(relative(template));
        // Ansible renders every template as Jinja, whatever its name.
        boolean takenForJinja = EngineName.defaultFor(template.toString()) == EngineName.JINJA;
        return "      " + ProjectText.scalar(output) + ": "
                + (takenForJinja ? source : "{template: " + source + ", engine: jinja}") + "\n";
    }

    private String relative(Path path) {
        String relative = folder.relativize(path).toString().replace('\\', '/');
        return relative.isEmpty() ? "." : relative;
    }
}
