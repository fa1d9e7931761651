package dev.stackc.stack.cloudformation.catalog;

import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The facts about AWS's resource types, read one type at a time and shared by all threads. A property path is a list of keys from
 * {@code Properties} down; list indexes in it are ignored.
 */
public final class CloudFormationCatalog {
    public static final CloudFormationCatalog BUNDLED = new CloudFormationCatalog();

    private final Map<String, String> files = new ConcurrentHashMap<>();
    private final Map<String, Node> entries = new ConcurrentHashMap<>();

    private CloudFormationCatalog() {}

    /** Whether a change at this path always replaces the resource. False for a type that the catalog lacks. */
    public static boolean forcesReplacement(String type, List<String> propertyPath) {
        String changed = joined(propertyPath);
        return paths(CloudFormationCatalog.BUNDLED.type(type), "replace").stream()
                .anyMatch(changed::startsWith);
    }

    /**
     * Whether a change at this path replaces the resource for some values only: AWS says so, or the changed value
     * holds a property that forces replacement.
     */
    public static boolean mayForceReplacement(String type, List<String> propertyPath) {
        String changed = joined(propertyPath);
        Node facts = CloudFormationCatalog.BUNDLED.type(type);
        return paths(facts, "mayReplace").stream()
                        .anyMatch(path -> changed.startsWith(path) || path.startsWith(changed))
                || paths(facts, "replace").stream().anyMatch(path -> path.startsWith(changed) && !path.equals(changed));
    }

    private static List<String> paths(@Nullable Node facts, String key) {
        Node listed = facts == null ? null : facts.get(key);
        List<String> paths = new ArrayList<>();
        for (Node path : listed == null ? List.<Node>of() : listed.items()) {
            paths.add(joined(List.of(String.valueOf(path.string()).split("/", -1))));
        }
        return paths;
    }

    private static String joined(List<String> steps) {
        StringBuilder path = new StringBuilder();
        for (String step : steps) {
            if (!step.matches("\\*|\\[?\\d+]?")) {
                path.append(step).append('/');
            }
        }
        return path.toString();
    }

    /** The schema of a type's properties, with its other facts as further keys. */
    public @Nullable Node type(String name) {
        Node known = name.startsWith("AWS::") ? entries.get(name) : null;
        if (known != null) {
            return known;
        }
        String[] parts = (name.startsWith("Custom::") ? "AWS::CloudFormation::CustomResource" : name).split("::", -1);
        if (parts.length != 3 || !parts[1].chars().allMatch(c -> c < 128 && Character.isLetterOrDigit(c))) {
            return null;
        }
        return entry("types/" + parts[1].toLowerCase(Locale.ROOT) + ".tsv", String.join("::", parts));
    }

    /** A schema that several types share, or that a type's {@code also} names. */
    public @Nullable Node shared(String name) {
        return entry("shared/" + name.split("/", -1)[0] + ".tsv", name);
    }

    /** The actions of an IAM service prefix, in lower case and parted by spaces; null for a prefix that it lacks. */
    public @Nullable String actions(String service) {
        char initial = service.charAt(0);
        Node known = initial < 'a' || initial > 'z' ? null : shared("actions-" + initial + "/" + service);
        return known == null ? null : Schema.of(known).text("names");
    }

    /** The form of one part of a template, such as "parameter". */
    public Schema grammar(String part) {
        Node grammar = entries.get("grammar");
        if (grammar == null) {
            grammar = JsonReader.read(SourceFile.of("grammar", file("/dev/stackc/stack/cloudformation/grammar.json")))
                    .root();
            entries.put("grammar", grammar);
        }
        return new Schema(grammar, grammar).pointer("#/definitions/" + part);
    }

    /** A line for each rule: its name, then the ids of cfn-lint's rules that find the same. */
    public List<String> lintIds() {
        return file("/dev/stackc/stack/cloudformation/cfn-lint-ids.txt").lines().toList();
    }

    public List<String> typeNames() {
        return file("names.txt").lines().toList();
    }

    private @Nullable Node entry(String file, String name) {
        Node known = entries.get(name);
        if (known != null) {
            return known;
        }
        String lines = file(file);
        int start = lines.startsWith(name + "\t") ? 0 : lines.indexOf("\n" + name + "\t");
        if (start < 0) {
            return null;
        }
        int tab = lines.indexOf('\t', start);
        known = JsonReader.read(SourceFile.of(name, lines.substring(tab + 1, lines.indexOf('\n', tab))))
                .root();
        entries.put(name, known);
        return known;
    }

    private String file(String name) {
        String text = files.get(name);
        if (text == null) {
            try (InputStream stream = CloudFormationCatalog.class.getResourceAsStream(name)) {
                text = stream == null ? "" : new String(stream.readAllBytes(), StandardCharsets.UTF_8);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
            files.put(name, text);
        }
        return text;
    }
}
