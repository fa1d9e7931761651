package dev.stackc.stack.heat;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.FileLookup;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.heat.environment.Registry;
import dev.stackc.stack.heat.rule.HeatFile;
import dev.stackc.stack.heat.template.HeatFindings;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the files that a client sends with a template. It gathers them all, whatever the conditions say. */
public final class HeatAttachments {
    private final FileLookup files;
    private final Documents documents;
    private final List<Attachment> found = new ArrayList<>();
    private final Set<SourceFile> searched = new HashSet<>();

    private HeatAttachments(FileLookup files, Documents documents) {
        this.files = files;
        this.documents = documents;
    }

    static List<Attachment> of(StackInputs inputs, Documents documents) {
        HeatAttachments search = new HeatAttachments(inputs.files(), documents);
        search.template(inputs.template());
        for (SourceFile environment : inputs.environments()) {
            Document document = documents.document(environment);
            Node section = document == null ? null : document.root().get("resource_registry");
            for (Registry.Entry entry : Registry.EMPTY
                    .with(environment, section == null ? List.of() : section.entries())
                    .entries()) {
                if (!entry.target().contains("::")) {
                    search.add(
                            environment,
                            new ScalarNode(
                                    entry.span(), null, entry.target(), Str.of(entry.target()), ScalarNode.Style.PLAIN),
                            true);
                }
            }
        }
        return search.found;
    }

    static boolean namesTemplate(String type) {
        return type.endsWith(".yaml") || type.endsWith(".template");
    }

    private void template(SourceFile file) {
        Document document = searched.add(file) ? documents.document(file) : null;
        if (document != null) {
            search(file, document.root());
        }
    }

    private void search(SourceFile file, Node node) {
        for (MapNode.Entry entry : node.entries()) {
            if (entry.value() instanceof ScalarNode name && name.string() != null) {
                boolean nested = entry.name().equals("type") && namesTemplate(name.text());
                if (nested || entry.name().equals("get_file")) {
                    add(file, name, nested);
                }
            }
            search(file, entry.value());
        }
        for (Node item : node.items()) {
            search(file, item);
        }
    }

    private void add(SourceFile from, ScalarNode name, boolean isTemplate) {
        Attachment attachment = Attachment.find(from, name, isTemplate, files);
        found.add(attachment);
        SourceFile file = attachment.file();
        if (file != null && isTemplate) {
            template(file);
        }
    }

    /** Null where the file is remote, binary or missing; only the last is a fault. */
    public static @Nullable SourceFile find(
            SourceFile from, String path, Span place, FileLookup files, HeatFindings findings) {
        try {
            return Attachment.lookUp(from, path, files);
        } catch (Fault fault) {
            Diagnostic cause = fault.diagnostic();
            if (cause.is(FileUnreadable.RULE)) {
                findings.add(
                        HeatFile.RULE,
                        place,
                        cause.message(),
                        cause.notes().isEmpty() ? null : cause.notes().get(0));
            } else if (!cause.is(FileEncoding.RULE)) {
                findings.add(fault.orAt(place));
            }
            return null;
        }
    }
}
