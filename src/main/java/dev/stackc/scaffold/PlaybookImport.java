package dev.stackc.scaffold;

import dev.stackc.check.suite.Rules;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetPlaybook;
import dev.stackc.inventory.rule.InventoryDynamic;
import dev.stackc.playbook.PlaybookRun;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.project.Project;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the project for an existing playbook. Nothing of the repository is copied or changed. */
public final class PlaybookImport {
    static final String VALUES = "stackc-values.yaml";

    private static final Pattern UNDEFINED = Pattern.compile("\"(\\w+)\" is undefined");

    private final Path folder;
    private final String playbook;
    private final List<String> inventory;
    private final List<String> outside;
    private final Options options;
    private final Map<String, String> missing = new TreeMap<>();
    private final Dict toFillIn = new Dict();

    private PlaybookImport(Path folder, String playbook, List<String> inventory, Options options) {
        this.folder = folder;
        this.playbook = playbook;
        this.inventory = inventory;
        this.outside = Stream.concat(Stream.of(playbook), inventory.stream())
                .filter(path -> path.startsWith("../") && !path.contains(","))
                .map(path -> path.substring(0, path.lastIndexOf('/')))
                .distinct()
                .toList();
        // The trial may read just what the new project will.
        this.options = options.untrusted(true).allow(List.of(), outside);
    }

    /** The playbook and the inventory are named from the project's folder, and the options work in it. */
    public static Imported write(Path folder, String playbook, List<String> inventory, Options options) {
        return new PlaybookImport(folder, playbook, inventory, options).write();
    }

    private Imported write() {
        Compilation trial = compile(List.of());
        PlaybookRun whole = runOf(trial);
        for (Diagnostic error : whole.errors()) {
            boolean ofArgument =
                    error.span() == null || error.span().origin().file().name().equals("command line");
            boolean noPlaybook =
                    error.is(PlaybookInvalid.RULE) && error.message().startsWith("a playbook must");
            if (ofArgument || noPlaybook || error.is(InventoryDynamic.RULE)) {
                throw new Fault(error);
            }
        }
        String name = ProjectUpgrade.nameFor(Path.of(playbook.replaceFirst("\\.ya?ml$", "")))
                .replaceFirst("^\\.*", "");
        Set<String> templates = new LinkedHashSet<>();
        whole.stacks().forEach(stack -> templates.add(stack.template()));
        StringBuilder text = new StringBuilder(
                "version: 2\nname: " + ProjectText.scalar(ProjectUpgrade.nameFor(folder)) + "\n\nstacks:\n");
        text.append("  ")
                .append(ProjectText.scalar(name.isEmpty() ? "playbook" : name))
                .append(":\n    playbook: ")
                .append(ProjectText.scalar(playbook))
                .append('\n');
        if (!inventory.isEmpty()) {
            text.append("    inventory: ").append(ProjectText.list(inventory)).append('\n');
        }
        text.append("    vars: [" + VALUES + "]\n");
        // What a provisioning playbook writes on the new machines hangs on them, and is no part of the stack.
        List<String> only = templates.stream()
                .map(template -> template.substring(0, template.lastIndexOf('/')) + "/*")
                .distinct()
                .toList();
        if (!only.isEmpty() && !whole.errors().isEmpty()) {
            text.append("    only: ")
                    .append(ProjectText.list(only))
                    .append("    # the stack's files; without it, all that the playbook writes\n");
            trial = compile(only);
        }
        noteMissing(runOf(trial));
        text.append(softenedRules(trial));
        if (!outside.isEmpty()) {
            text.append("\nallow:\n  paths: ").append(ProjectText.list(outside)).append('\n');
        }
        return new Imported(
                NewFiles.write(folder, Map.of(Project.FILE_NAME, text.toString(), VALUES, values()), List.of()),
                missing);
    }

    private Compilation compile(List<String> only) {
        Compiler compiler = Compiler.ofPlaybook(playbook, inventory, only, options);
        return compiler.compile(compiler.project().targets().get(0), Request.STAND_INS);
    }

    private static PlaybookRun runOf(Compilation trial) {
        TargetPlaybook played = trial.variables().playbook();
        if (played == null) {
            throw new Fault(trial.diagnostics());
        }
        return played.run();
    }

    /** Ansible sends these files today, so their faults are shown without keeping the project from starting. */
    private static String softenedRules(Compilation trial) {
        Map<String, String> places = new TreeMap<>();
        for (Diagnostic error : trial.diagnostics()) {
            Rule rule = error.isError() ? Rules.named(error.rule()) : null;
            if (rule != null
                    && rule.isAdjustable()
                    && error.span() != null
                    && runOf(trial).errors().isEmpty()) {
                places.putIfAbsent(rule.id(), error.span().location().replaceAll("\\p{Cntrl}", "?"));
            }
        }
        StringBuilder text = new StringBuilder(
                places.isEmpty()
                        ? ""
                        : "    rules:    # errors in today's files; remove each line once they are mended\n");
        places.forEach((rule, place) -> text.append("      ")
                .append(rule)
                .append(": warning    # ")
                .append(place)
                .append('\n'));
        return text.toString();
    }

    private void noteMissing(PlaybookRun run) {
        toFillIn.slots().putAll(run.toFillIn().slots());
        for (Diagnostic error : run.errors()) {
            String place = error.span() == null ? playbook : error.span().location();
            Matcher undefined = UNDEFINED.matcher(error.message());
            if (error.is(TemplateUndefined.RULE) && undefined.matches()) {
                toFillIn.slots().putIfAbsent(Str.of(undefined.group(1)), None.NONE);
            }
            for (Value name : toFillIn.iterate()) {
                if (error.message().startsWith("\"" + name.str() + "\"")) {
                    missing.putIfAbsent(name.str(), place);
                }
            }
        }
    }

    /** Each line is a comment, since a variable that is set to null would hide its error. */
    private String values() {
        StringBuilder text = new StringBuilder(
                "# What only a real run would know, and what you pass with -e. These win over the playbook's variables.\n");
        missing.forEach((name, place) -> {
            text.append("\n# Read at ")
                    .append(place.replaceAll("\\p{Cntrl}", "?"))
                    .append('\n');
            appendKeys(name, Objects.requireNonNull(toFillIn.get(name)), "# ", text);
        });
        return text.toString();
    }

    private static void appendKeys(String key, Value keys, String indent, StringBuilder text) {
        text.append(indent).append(ProjectText.scalar(key)).append(":\n");
        if (keys instanceof Dict inner) {
            inner.entries().forEach(entry -> appendKeys(entry.getKey().str(), entry.getValue(), indent + "  ", text));
        }
    }
}
