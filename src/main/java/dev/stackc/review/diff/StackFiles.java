package dev.stackc.review.diff;

import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: a stack's inputs, its files under names that both sides agree on, and its resolution. */
public final class StackFiles {
    private final StackInputs inputs;
    private final ResolveOptions options;
    private final List<Attachment> attachments;
    private final Map<String, SourceFile> templates = new LinkedHashMap<>();
    private final Map<String, SourceFile> others = new LinkedHashMap<>();
    private final Map<SourceFile, Node> roots = new HashMap<>();
    private @Nullable ResolvedStack resolved;

    /**
     * Throws a fault where a template or an environment does not parse.
     *
     * @param earlier the stack that this one updates
     */
    public StackFiles(StackInputs inputs, @Nullable StackFiles earlier) {
        this.inputs = inputs;
        this.options = ResolveOptions.standard().updating(earlier == null ? null : earlier.resolved());
        this.attachments = inputs.platform().attachments(inputs, options.documents());
        templates.put("", inputs.template());
        Map<SourceFile, String> paths = new HashMap<>(Map.of(inputs.template(), ""));
        for (Attachment attachment : attachments) {
            SourceFile file = attachment.file();
            if (file != null) {
                String path = beside(
                        paths.getOrDefault(attachment.from(), ""),
                        attachment.name().text());
                paths.putIfAbsent(file, path);
                Map<String, SourceFile> kind = attachment.isTemplate() ? templates : others;
                if (!kind.containsValue(file)) {
                    kind.putIfAbsent(path, file);
                }
            }
        }
    }

    /** A path as a file at another names it, with each {@code .} and {@code ..} worked out. */
    public static String beside(String path, String relative) {
        List<String> parts = new ArrayList<>();
        for (String part : (path.substring(0, path.lastIndexOf('/') + 1) + relative).split("/", -1)) {
            if (part.equals("..")
                    && !parts.isEmpty()
                    && !parts.get(parts.size() - 1).equals("..")) {
                parts.remove(parts.size() - 1);
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    public StackInputs inputs() {
        return inputs;
    }

    public List<Attachment> attachments() {
        return attachments;
    }

    public ResolvedStack resolved() {
        if (resolved == null) {
            resolved = inputs.platform().resolve(inputs, options);
        }
        return resolved;
    }

    /** By their paths from the top template, which has the empty one. */
    Map<String, SourceFile> templates() {
        return templates;
    }

    /** What {@code get_file} reads, by the same paths. */
    Map<String, SourceFile> others() {
        return others;
    }

    /** The tree of a template or an environment. */
    public Node root(SourceFile file) {
        return roots.computeIfAbsent(
                file,
                unread -> inputs.platform()
                        .canonical(Objects.requireNonNull(options.documents().document(file))
                                .root()));
    }

    /** Every file that is sent. */
    Set<SourceFile> all() {
        Set<SourceFile> all = new HashSet<>(inputs.environments());
        all.addAll(templates.values());
        all.addAll(others.values());
        return all;
    }
}
