package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.heat.rule.HeatFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the files that a client sends with a template. It gathers them all, whatever the conditions say. */
final class Attachments {
    private final CheckContext context;
    private final Findings findings;

    Attachments(CheckContext context, Findings findings) {
        this.context = context;
        this.findings = findings;
    }

    static boolean namesTemplate(String type) {
        return type.endsWith(".yaml") || type.endsWith(".template");
    }

    /** Null where the file is remote, binary or missing; only the last is a fault. */
    @Nullable
    SourceFile find(SourceFile from, String path, Span place) {
        try {
            return lookUp(from, path);
        } catch (Fault fault) {
            Diagnostic cause = fault.diagnostic();
            if (cause.is(FileUnreadable.RULE)) {
                findings.add(
                        HeatFile.RULE,
                        place,
                        cause.message(),
                        cause.notes().isEmpty() ? null : cause.notes().get(0));
            } else if (!cause.is(FileEncoding.RULE)) {
                context.reporter().report(fault.orAt(place));
            }
            return null;
        }
    }

    private @Nullable SourceFile lookUp(SourceFile from, String path) {
        String local = path.startsWith("file:///") ? path.substring("file://".length()) : path;
        return local.contains("://") || Placeholder.isIn(local)
                ? null
                : context.neighbours().find(from, local);
    }

    /** The files that these templates, or the registry, name as types. */
    Set<SourceFile> nestedBy(List<SourceFile> templates, Registry registry) {
        Set<SourceFile> nested = new HashSet<>();
        for (SourceFile template : templates) {
            Document document = context.document(template);
            if (document != null) {
                collect(document.root(), template, nested);
            }
        }
        for (Registry.Entry entry : registry.entries()) {
            addIfTemplate(entry.file(), entry.target(), nested);
        }
        return nested;
    }

    private void collect(Node node, SourceFile from, Set<SourceFile> nested) {
        Node type = node.get("type");
        String name = type == null ? null : type.string();
        if (name != null) {
            addIfTemplate(from, name, nested);
        }
        for (MapNode.Entry entry : node.entries()) {
            collect(entry.value(), from, nested);
        }
    }

    private void addIfTemplate(SourceFile from, String path, Set<SourceFile> nested) {
        try {
            SourceFile file = namesTemplate(path) ? lookUp(from, path) : null;
            if (file != null) {
                nested.add(file);
            }
        } catch (Fault missing) {
            // It is reported when its resource is checked.
        }
    }
}
