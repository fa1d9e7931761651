package dev.stackc.review.golden;

import dev.stackc.check.Kind;
import dev.stackc.check.review.GoldenDiffers;
import dev.stackc.check.suite.Platforms;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.filter.encoding.YamlDump;
import dev.stackc.filter.encoding.YamlLayout;
import dev.stackc.review.diff.StackFiles;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.review.diff.TargetState;
import dev.stackc.source.Fault;
import dev.stackc.source.MappedText;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.FileLookup;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A target's {@code _deploy/} in a version 2 project: all that is sent beside the outputs, and the outputs' modes. */
public final class DeploymentRecord {
    public static final String FOLDER = "_deploy/";
    static final String REQUEST = FOLDER + "request.yaml";
    private static final YamlLayout LAYOUT = new YamlLayout(2, -1, false, "", false, false, false, false, "\n");

    private final TargetState state;
    private final Map<SourceFile, String> paths = new HashMap<>();
    private final Map<String, SourceFile> copies = new TreeMap<>();

    private DeploymentRecord(TargetState state) {
        this.state = state;
        state.files().forEach((path, file) -> paths.put(file, path));
    }

    /** A target as its golden folder would hold it, with stand-ins for hidden values. */
    public static TargetState recorded(Compilation compilation) {
        TargetState state = TargetState.of(compilation);
        return state.withStacks(
                (path, stack) -> HiddenStandIns.in(stack, state.files().values()));
    }

    /** The files of the record; none for a target that has no stack and no mode. */
    static List<Artifact> of(Compilation compilation) {
        for (Artifact output : compilation.artifacts()) {
            if (output.path().startsWith(FOLDER)) {
                throw new Fault(
                                ProjectInvalid.RULE,
                                compilation.target().stack().key().span(),
                                "the output " + output.path() + " is in the way of the record of the deployment")
                        .note("in a version 2 project, " + FOLDER + " is stackc's own");
            }
        }
        return new DeploymentRecord(recorded(compilation))
                .artifacts(compilation.target().stack().key().span());
    }

    private List<Artifact> artifacts(Span place) {
        List<Value> stacks =
                state.stacks().values().stream().<Value>map(this::request).toList();
        Dict request = stacks.isEmpty() ? new Dict() : (Dict) stacks.get(0);
        putUnlessEmpty(
                request, "other_stacks", new ListValue(stacks.subList(Math.min(1, stacks.size()), stacks.size())));
        Dict modes = new Dict();
        new TreeMap<>(state.modes()).forEach((path, mode) -> modes.put(path, Str.of(TargetDiff.mode(mode))));
        putUnlessEmpty(request, "modes", modes);
        List<Artifact> artifacts = new ArrayList<>();
        if (request.truthy()) {
            String text = YamlDump.write(request, LAYOUT, new ArrayList<>());
            artifacts.add(new Artifact(
                    SourceFile.derived(REQUEST, text, SourceMap.whole(text.length(), place)), Kind.YAML, null, false));
        }
        copies.forEach((path, file) -> {
            MappedText text = new MappedText();
            text.append(file.span(0, file.text().length()));
            artifacts.add(new Artifact(text.toFile(path), Kind.TEXT, null, false));
        });
        return artifacts;
    }

    private Dict request(StackInputs stack) {
        Dict request = Dict.of("template", Str.of(path(stack.template())))
                .with("kind", Str.of(stack.platform().label()));
        stack.settings()
                .toValue()
                .entries()
                .forEach(entry -> putUnlessEmpty(request, entry.getKey().str(), entry.getValue()));
        Dict parameters = new Dict();
        stack.parameters().stream()
                .sorted(Comparator.comparing(MapNode.Entry::name))
                .forEach(entry -> parameters.put(entry.name(), entry.value().toValue()));
        putUnlessEmpty(request, "parameters", parameters);
        putUnlessEmpty(
                request,
                "environment_files",
                ListValue.ofStrings(
                        stack.environments().stream().map(this::path).toList()));
        Map<String, Map<String, String>> attached = new TreeMap<>();
        for (Attachment attachment : stack.platform().attachments(stack, Documents.strict())) {
            SourceFile file = attachment.file();
            String from = path(attachment.from());
            // Where the name leads beside its file, the reader needs no entry.
            if (file != null
                    && !path(file)
                            .equals(StackFiles.beside(from, attachment.name().text()))) {
                attached.computeIfAbsent(from, first -> new TreeMap<>())
                        .put(attachment.name().text(), path(file));
            }
        }
        Dict names = new Dict();
        attached.forEach((from, files) -> {
            Dict own = new Dict();
            files.forEach((written, path) -> own.put(written, Str.of(path)));
            names.put(from, own);
        });
        putUnlessEmpty(request, "attached", names);
        return request;
    }

    private static void putUnlessEmpty(Dict request, String key, Value value) {
        if (value.truthy()) {
            request.put(key, value);
        }
    }

    /** In the golden folder. A copy goes by the file's path in the project, with {@code __} for each step out of it. */
    private String path(SourceFile file) {
        return paths.computeIfAbsent(file, copied -> {
            String path = FOLDER + "files/"
                    + file.name().replaceAll("(?<=^|/)\\.\\.(?=/)", "__").replaceFirst("^(\\w:)?/", "__/");
            copies.put(path, file);
            return path;
        });
    }

    /** The target that a golden folder holds; null where it has no record. */
    static @Nullable TargetState read(Map<String, SourceFile> golden) {
        SourceFile record = golden.get(REQUEST);
        if (record == null) {
            return null;
        }
        Node request = Document.parse(record).root();
        Map<String, SourceFile> outputs = new LinkedHashMap<>(golden);
        outputs.keySet().removeIf(path -> path.startsWith(FOLDER));
        Map<String, Integer> modes = new HashMap<>();
        for (MapNode.Entry mode : WrittenValues.entries(request.get("modes"))) {
            String digits = mode.value() instanceof ScalarNode scalar ? scalar.text() : "";
            modes.put(mode.name(), Integer.parseInt(digits.matches("[0-7]{1,4}") ? digits : damaged(mode.value()), 8));
        }
        List<Node> requests = new ArrayList<>(request.get("template") == null ? List.of() : List.of(request));
        requests.addAll(WrittenValues.oneOrMany(request.get("other_stacks")));
        Map<String, StackInputs> stacks = new LinkedHashMap<>();
        for (Node stack : requests) {
            stacks.put(text(stack, "template"), stack(stack, golden));
        }
        return new TargetState(outputs, modes, stacks);
    }

    private static StackInputs stack(Node request, Map<String, SourceFile> golden) {
        String kind = text(request, "kind");
        Platform platform = Kind.labels().contains(kind) ? Platforms.of(Kind.named(kind)) : null;
        Map<SourceFile, String> paths = new HashMap<>();
        golden.forEach((path, file) -> paths.put(file, path));
        FileLookup files = (from, written) -> {
            String path = paths.getOrDefault(from, "");
            Node attached = request.get("attached");
            Node own = attached == null ? null : attached.get(path);
            return golden.get(
                    own != null && own.get(written) instanceof ScalarNode listed
                            ? listed.text()
                            : StackFiles.beside(path, written));
        };
        Function<Node, SourceFile> named =
                name -> Objects.requireNonNullElseGet(golden.get(name.toValue().str()), () -> damaged(name));
        StackSettings settings = StackSettings.read(request);
        return new StackInputs(
                platform != null ? platform : damaged(request),
                named.apply(Objects.requireNonNull(request.get("template"))),
                files,
                WrittenValues.oneOrMany(request.get("environment_files")).stream()
                        .map(named)
                        .toList(),
                WrittenValues.entries(request.get("parameters")),
                settings,
                settings.name() != null);
    }

    private static String text(Node request, String key) {
        return request.get(key) instanceof ScalarNode scalar ? scalar.text() : damaged(request);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private static <T> T damaged(Node place) {
        throw new Fault(GoldenDiffers.RULE, place.span(), "this record of the deployment is damaged")
                .note("restore it, or compare with a revision: stackc diff --base REF");
    }
}
