package dev.stackc.project;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.path.Wildcard;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.vars.SecretSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads {@code stackc.yaml}, and reports all that is wrong with it at once. */
public final class ProjectReader {

    private final Shapes shapes = new Shapes();

    private final KnownNames names;

    private final Sandbox sandbox;

    private ProjectReader(KnownNames names, Sandbox sandbox) {
        this.names = names;
        this.sandbox = sandbox;
    }

    /** The sandbox is where a pattern of environments is matched. */
    public static Project read(SourceFile file, KnownNames names, Sandbox sandbox) {
        return read(file, Document.parse(file), names, sandbox);
    }

    /** A project of one stack, for commands that take a template or a playbook instead of a project. */
    public static Project ofStack(String stack, Dict body, String typed, KnownNames names, Sandbox sandbox) {
        Dict stacks = new Dict();
        stacks.put(stack, body);
        Dict root = new Dict();
        root.put("stacks", stacks);
        SourceFile argument = SourceFile.of("command line", typed);
        return read(argument, new Document(Nodes.of(root, argument.firstLine()), List.of(), List.of()), names, sandbox);
    }

    private static Project read(SourceFile file, Document document, KnownNames names, Sandbox sandbox) {
        ProjectReader reader = new ProjectReader(names, sandbox);
        for (Diagnostic duplicate : document.duplicateWarnings(ProjectInvalid.RULE)) {
            reader.shapes.add(duplicate);
        }
        Project project = reader.project(file, document.root());
        reader.shapes.failOnErrors();
        return project;
    }

    private Project project(SourceFile file, Node root) {
        ScalarNode version = shapes.scalar(root.get("version"), "version");
        int format = format(version);
        shapes.keys(root, Project.FILE_NAME, 1, ProjectKeys.PROJECT);
        Map<String, Optional<Severity>> rules = rules(root.get("rules"), Map.of());
        List<ScalarNode> knownTypes = shapes.scalars(root.get("known_types"), "known_types");
        ScalarNode name = shapes.scalar(root.get("name"), "name");
        if (version != null && name == null && format >= 2) {
            shapes.invalid(
                    version,
                    "a version 2 project needs a \"name\"",
                    "it tags the project's stacks, so that no other project takes them");
        }
        List<ScalarNode> policies = shapes.scalars(root.get("policies"), "policies");
        List<Stack> stacks = new ArrayList<>();
        for (MapNode.Entry entry : shapes.entries(root.get("stacks"), "stacks")) {
            stacks.add(stack(entry, rules, knownTypes, policies));
        }
        Node allow = root.get("allow");
        if (allow != null) {
            shapes.keys(allow, "allow", 0, ProjectKeys.ALLOW);
        }
        return new Project(
                file,
                format,
                name == null ? null : name.text(),
                List.copyOf(stacks),
                shapes.scalars(root.get("filters"), "filters"),
                shapes.scalars(allow == null ? null : allow.get("env"), "allow.env"),
                shapes.scalars(allow == null ? null : allow.get("paths"), "allow.paths"));
    }

    private static int format(@Nullable ScalarNode version) {
        if (version == null || version.text().equals("1") || version.text().equals("2")) {
            return version == null ? 1 : Integer.parseInt(version.text());
        }
        boolean later = version.text().matches("[1-9][0-9]*");
        throw new Fault(
                        ProjectInvalid.RULE,
                        version.span(),
                        later
                                ? "this project needs a release of stackc that reads version " + version.text()
                                : "version must be 1 or 2")
                .note(later ? "this release reads versions 1 and 2; stackc --version names it" : null);
    }

    private Stack stack(
            MapNode.Entry entry,
            Map<String, Optional<Severity>> rules,
            List<ScalarNode> projectTypes,
            List<ScalarNode> projectPolicies) {
        Node body = entry.value();
        requireFolderName(entry.key(), "a stack");
        shapes.keys(body, "a stack", body.get("playbook") == null ? 1 : 0, ProjectKeys.STACK);
        AnsibleSource ansible = AnsibleSource.read(body, shapes);
        MapNode deploy = deploy(body.get("deploy"));
        Node jinja = body.get("jinja");
        if (jinja != null) {
            shapes.keys(jinja, "jinja", 0, ProjectKeys.JINJA);
        }
        List<Environment> environments = new ArrayList<>();
        for (MapNode.Entry environment : environments(body.get("environments"))) {
            requireFolderName(environment.key(), "an environment");
            environments.add(
                    new Environment(environment.name(), shapes.scalars(environment.value(), "an environment's files")));
        }
        List<String> knownTypes = new ArrayList<>();
        for (List<ScalarNode> types : List.of(projectTypes, shapes.scalars(body.get("known_types"), "known_types"))) {
            for (ScalarNode type : types) {
                knownTypes.add(type.text());
            }
        }
        List<ScalarNode> policies = new ArrayList<>(projectPolicies);
        policies.addAll(shapes.scalars(body.get("policies"), "policies"));
        List<OutputFile> files = new OutputFiles(shapes, names.kinds()).read(body.get("files"));
        return new Stack(
                entry.key(),
                shapes.scalars(body.get("vars"), "vars"),
                files,
                List.copyOf(environments),
                shapes.scalars(body.get("overrides"), "overrides"),
                shapes.scalars(body.get("search_path"), "search_path"),
                inputs(body.get("inputs")),
                shapes.scalar(body.get("vars_schema"), "vars_schema"),
                secrets(body.get("secrets")),
                shapes.entries(body.get("explore"), "explore"),
                shapes.scalars(body.get("exclude"), "exclude"),
                shapes.scalar(body.get("heat_release"), "heat_release"),
                // A play's own stack task may give all the settings.
                deploy == null && body.get("playbook") != null
                        ? new MapNode(entry.key().span(), null, List.of())
                        : deploy,
                rules(body.get("rules"), rules),
                List.copyOf(knownTypes),
                List.copyOf(policies),
                shapes.scalars(body.get("depends_on"), "depends_on"),
                ansible,
                jinja instanceof MapNode settings ? settings : null);
    }

    private List<MapNode.Entry> environments(@Nullable Node node) {
        return node instanceof ScalarNode pattern && Wildcard.appearsIn(pattern.text())
                ? new EnvironmentPattern(pattern, sandbox).entries(shapes)
                : shapes.entries(node, "environments");
    }

    private void requireFolderName(ScalarNode key, String what) {
        String name = key.text();
        if (!Shapes.isPrintable(name)) {
            shapes.invalid(key, "the name of " + what + " holds a character that cannot be printed", null);
        } else if (name.isBlank() || name.startsWith(".") || name.contains("/") || name.contains("\\")) {
            shapes.invalid(
                    key,
                    "the name of " + what
                            + " becomes a folder, so it cannot be empty, start with a dot or hold a slash",
                    null);
        }
    }

    private List<Input> inputs(@Nullable Node node) {
        List<Input> inputs = new ArrayList<>();
        for (MapNode.Entry entry : shapes.entries(node, "inputs")) {
            Node body = entry.value();
            int errorsBefore = shapes.errorCount();
            int inputsBefore = inputs.size();
            shapes.keys(body, "an input", 0, ProjectKeys.INPUT);
            ScalarNode file = shapes.scalar(body.get("file"), "file");
            for (Input.Source source : Input.Source.values()) {
                ScalarNode from = shapes.scalar(body.get(source.key()), source.key());
                if (from != null) {
                    inputs.add(new Input(entry.key(), source, from, file));
                }
            }
            if (inputs.size() != inputsBefore + 1 && shapes.errorCount() == errorsBefore) {
                shapes.invalid(body, "an input needs \"from\", \"stack\" or \"ssm\", and only one of them", null);
            }
        }
        return List.copyOf(inputs);
    }

    private List<SecretSource> secrets(@Nullable Node node) {
        List<SecretSource> secrets = new ArrayList<>();
        for (MapNode.Entry entry : shapes.entries(node, "secrets")) {
            Node body = entry.value();
            int errorsBefore = shapes.errorCount();
            shapes.keys(body, "a secret", 0, ProjectKeys.SECRET);
            ScalarNode file = shapes.scalar(body.get("file"), "file");
            ScalarNode env = shapes.scalar(body.get("env"), "env");
            if ((file == null) == (env == null) && shapes.errorCount() == errorsBefore) {
                shapes.invalid(entry.key(), "a secret needs either \"file\" or \"env\"", null);
            }
            secrets.add(new SecretSource(
                    entry.key(),
                    file,
                    env,
                    shapes.scalar(body.get("version"), "version"),
                    shapes.scalar(body.get("sample"), "sample")));
        }
        return List.copyOf(secrets);
    }

    private @Nullable MapNode deploy(@Nullable Node node) {
        if (node == null) {
            return null;
        }
        shapes.keys(node, "deploy", 0, ProjectKeys.DEPLOY);
        Node waits = node.get("wait_for");
        for (Node wait : waits == null ? List.<Node>of() : waits.items()) {
            shapes.keys(wait, "an entry of wait_for", 0, ProjectKeys.WAIT_FOR);
        }
        return node instanceof MapNode mapping ? mapping : null;
    }

    private void requireAdjustable(MapNode.Entry entry) {
        // A policy names its own rule.
        String id = entry.name();
        Rule rule = names.rule(id);
        if (rule != null && !rule.isAdjustable()) {
            shapes.invalid(entry.key(), "\"" + id + "\" leaves nothing to go on with, so it is always an error", null);
        } else if (rule == null && !id.startsWith("policy/")) {
            List<String> adjustable = names.rules().stream()
                    .filter(Rule::isAdjustable)
                    .map(Rule::id)
                    .toList();
            shapes.invalid(entry.key(), "\"" + id + "\" is not a rule", Spelling.hint(id, adjustable));
        }
    }

    private Map<String, Optional<Severity>> rules(@Nullable Node node, Map<String, Optional<Severity>> inherited) {
        if (node == null) {
            return inherited;
        }

        Map<String, Optional<Severity>> rules = new HashMap<>(inherited);
        for (MapNode.Entry entry : shapes.entries(node, "rules")) {
            requireAdjustable(entry);
            boolean off = entry.value() instanceof ScalarNode scalar
                    && scalar.toValue() instanceof Bool flag
                    && !flag.truthy();
            int setting =
                    off ? 2 : shapes.choice(entry.value(), "a rule's setting", List.of("error", "warning", "off"));
            if (setting >= 0) {
                rules.put(
                        entry.name(),
                        setting == 2
                                ? Optional.empty()
                                : Optional.of(setting == 0 ? Severity.ERROR : Severity.WARNING));
            }
        }
        return Map.copyOf(rules);
    }
}
