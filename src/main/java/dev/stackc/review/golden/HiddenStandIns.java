package dev.stackc.review.golden;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.review.diff.HiddenValues;
import dev.stackc.review.diff.StackFiles;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.FileLookup;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Puts stand-ins where a stack's parameters and attached files hold a hidden value. Each carries 16 bits of a digest: enough
 * to show that the value changed, and too few to confirm a guess.
 */
public final class HiddenStandIns {
    private final StackFiles stack;
    private final Collection<SourceFile> outputs;
    private final HiddenValues hidden = new HiddenValues();
    private final Map<SourceFile, SourceFile> masked = new HashMap<>();
    private final Map<SourceFile, SourceFile> originals = new HashMap<>();

    private HiddenStandIns(StackInputs inputs, Collection<SourceFile> outputs) {
        this.stack = new StackFiles(inputs, null);
        this.outputs = outputs;
        hidden.add(stack);
    }

    /** The outputs stay as they are, since their golden files are their bytes. */
    static StackInputs in(StackInputs inputs, Collection<SourceFile> outputs) {
        return new HiddenStandIns(inputs, outputs).inputs();
    }

    /** Where a stack's templates, environments and parameters write a hidden value. */
    public static List<Span> places(StackInputs inputs) {
        HiddenStandIns finder = new HiddenStandIns(inputs, List.of());
        List<Span> places = new ArrayList<>();
        if (finder.hidden.isEmpty()) {
            return places;
        }
        List<SourceFile> files = new ArrayList<>(inputs.environments());
        files.add(inputs.template());
        finder.stack.attachments().stream()
                .filter(Attachment::isTemplate)
                .map(Attachment::file)
                .filter(Objects::nonNull)
                .forEach(files::add);
        for (SourceFile file : files) {
            Map<Integer, ScalarNode> found = new TreeMap<>();
            finder.collect(finder.stack.root(file), false, inputs.environments().contains(file), found);
            found.values().forEach(value -> places.add(value.span()));
        }
        inputs.parameters().stream()
                .filter(entry -> finder.hidden.isName(entry.name()))
                .forEach(entry -> places.add(entry.value().span()));
        return places;
    }

    private StackInputs inputs() {
        StackInputs inputs = stack.inputs();
        if (hidden.isEmpty()) {
            return inputs;
        }
        inputs.environments().forEach(file -> mask(file, true));
        for (Attachment attachment : stack.attachments()) {
            SourceFile file = attachment.file();
            if (file != null && attachment.isTemplate()) {
                mask(file, false);
            }
        }
        List<MapNode.Entry> parameters = inputs.parameters().stream()
                .map(entry -> new MapNode.Entry(entry.key(), mask(entry.value(), hidden.isName(entry.name()))))
                .toList();
        FileLookup files = (from, written) -> {
            SourceFile found = inputs.files().find(originals.getOrDefault(from, from), written);
            return found == null ? null : masked.getOrDefault(found, found);
        };
        return new StackInputs(
                inputs.platform(),
                inputs.template(),
                files,
                inputs.environments().stream()
                        .map(file -> masked.getOrDefault(file, file))
                        .toList(),
                parameters,
                inputs.settings(),
                inputs.complete());
    }

    private Node mask(Node value, boolean all) {
        if (value instanceof ScalarNode scalar) {
            return hides(scalar, all) ? Nodes.scalar(Str.of(standIn(scalar)), value.span()) : value;
        }
        return value instanceof ListNode
                ? new ListNode(
                        value.span(),
                        null,
                        value.items().stream().map(item -> mask(item, all)).toList())
                : new MapNode(
                        value.span(),
                        null,
                        value.entries().stream()
                                .map(entry -> new MapNode.Entry(entry.key(), mask(entry.value(), all)))
                                .toList());
    }

    private void mask(SourceFile file, boolean environment) {
        if (outputs.contains(file) || masked.containsKey(file)) {
            return;
        }
        NavigableMap<Integer, ScalarNode> found = new TreeMap<>();
        collect(stack.root(file), false, environment, found);
        MappedText text = new MappedText();
        int done = 0;
        for (ScalarNode value : found.values()) {
            Span span = value.span();
            String anchor = span.text().startsWith("&") ? span.text().split("\\s", 2)[0] + " " : "";
            text.append(file.span(done, span.start()));
            text.append(anchor + '"' + standIn(value) + '"', Provenance.madeBy(span));
            done = Math.max(done, span.start() + span.text().stripTrailing().length());
        }
        text.append(file.span(done, file.text().length()));
        SourceFile copy = found.isEmpty() ? file : text.toFile(file.name());
        masked.put(file, copy);
        originals.put(copy, file);
    }

    /** In a template, a mapping under a hidden name is a declaration or a function, and is not hidden as a whole. */
    private void collect(Node node, boolean all, boolean environment, Map<Integer, ScalarNode> found) {
        Platform platform = stack.inputs().platform();
        if (node instanceof ScalarNode scalar && hides(scalar, all)) {
            found.put(scalar.span().start(), scalar);
        }
        for (Node item : node.items()) {
            collect(item, all, environment, found);
        }
        for (MapNode.Entry entry : node.entries()) {
            boolean named = hidden.isName(entry.name()) && (environment || !(entry.value() instanceof MapNode));
            boolean standard = platform.hides(node) && entry.name().equals(platform.key("default"));
            if (all
                    || !entry.name()
                            .matches("(?i)type|ref|get_param|get_resource|get_attr|get_file|Fn::GetAtt|TemplateURL")) {
                collect(entry.value(), all || named || standard, environment, found);
            }
        }
    }

    /** A secret's own stand-in stays, and an empty value hides nothing. */
    private boolean hides(ScalarNode value, boolean named) {
        String text = value.text();
        return !value.isNull()
                && !text.isEmpty()
                && !text.matches(Placeholder.STAND_IN + "[-\\w]*|" + Placeholder.UNKNOWN)
                && (named || hidden.isIn(text));
    }

    private static String standIn(ScalarNode value) {
        return Placeholder.STAND_IN + "-hidden-"
                + DigestUtils.sha256Hex("stackc hidden " + value.text()).substring(0, 4);
    }
}
