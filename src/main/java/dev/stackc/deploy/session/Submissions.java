package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.packaging.Uploads;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Submission;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes from a compilation what is to be sent, and refuses the settings that the offline commands pass over. */
final class Submissions {
    private Submissions() {}

    static Submission of(Compilation compilation, DeployTarget subject, Destination destination, Duration timeout) {
        Settings settings = Settings.of(subject.target(), compilation.variables());
        Artifact template = compilation.artifact(destination.template);
        StackInputs stack = compilation.stacks().inputs().stream()
                .filter(each -> template != null
                        && template.kind() == destination.kind
                        && each.template().equals(template.content()))
                .findFirst()
                .orElseThrow(() -> settings.invalid(
                        "template",
                        "names " + destination.template + ", which this target "
                                + (template == null
                                        ? "leaves out"
                                        : "renders as " + template.kind().label())));
        if (!compilation.stacks().faults().isEmpty()) {
            throw compilation.stacks().faults().get(0);
        }
        Dict unused = settings.mapping("parameters");
        List<MapNode.Entry> parameters = new ArrayList<>(stack.parameters());
        parameters.removeIf(entry -> subject.parameters().containsKey(entry.name()));
        Span typed = SourceFile.of("command line", "").firstLine();
        parameters.addAll(
                Nodes.mapping(Json.strings(subject.parameters()), typed).entries());
        StackSettings given = stack.settings();
        StackSettings sent = new StackSettings(
                destination.name,
                given.cloud(),
                given.region(),
                given.account(),
                tags(settings, destination),
                options(compilation, settings, destination));
        return new Submission(stack.deployedWith(parameters, sent).resolve(), Uploads.of(compilation, stack), timeout);
    }

    private static Map<String, String> tags(Settings settings, Destination destination) {
        Map<String, String> tags = settings.texts("tags");
        if (tags.keySet().stream().anyMatch(key -> key.isEmpty() || key.startsWith(Marks.PREFIX))) {
            throw settings.invalid(
                    "tags", "has a key that is empty, or starts with " + Marks.PREFIX + " as stackc's own do");
        }
        tags.put(Marks.TARGET, destination.owner);
        if (destination.project != null) {
            tags.put(Marks.PROJECT, destination.project);
        }
        return tags;
    }

    /** Each in the type that the cloud takes. */
    private static Map<String, Value> options(Compilation compilation, Settings settings, Destination destination) {
        Map<String, Value> options = new HashMap<>();
        options.put(Submission.ROLLBACK, Bool.of(settings.flag(Submission.ROLLBACK, destination.kind != Kind.HEAT)));
        options.put(Submission.CAPABILITIES, ListValue.ofStrings(settings.list(Submission.CAPABILITIES)));
        String role = settings.text(Submission.ROLE);
        if (role != null) {
            options.put(Submission.ROLE, Str.of(arn(role, Submission.ROLE, settings)));
        }
        if (settings.text(Submission.PROTECTION) != null) {
            options.put(Submission.PROTECTION, Bool.of(settings.flag(Submission.PROTECTION, false)));
        }
        if (!(settings.value(Submission.NOTIFICATIONS) instanceof None)) {
            options.put(
                    Submission.NOTIFICATIONS,
                    ListValue.ofStrings(settings.list(Submission.NOTIFICATIONS).stream()
                            .filter(topic -> !topic.isEmpty())
                            .map(topic -> arn(topic, Submission.NOTIFICATIONS, settings))
                            .sorted()
                            .distinct()
                            .toList()));
        }
        String policy = settings.text(Submission.POLICY);
        if (policy != null) {
            options.put(Submission.POLICY, policy(policy, compilation, settings));
        }
        return options;
    }

    private static String arn(String text, String key, Settings settings) {
        if (!text.startsWith("arn:") && !Placeholder.isIn(text)) {
            throw settings.invalid(key, "takes an ARN, which starts with arn:");
        }
        return text;
    }

    private static Value policy(String name, Compilation compilation, Settings settings) {
        try {
            Node root = Document.parse(compilation.stacks().outputOrFile(name)).root();
            if (root.get("Statement") == null) {
                throw new Fault(DeployInvalid.RULE, root.span(), "a stack policy is a mapping with a \"Statement\"");
            }
            return Json.of(root);
        } catch (Fault fault) {
            throw fault.orAt(settings.place(Submission.POLICY));
        }
    }
}
