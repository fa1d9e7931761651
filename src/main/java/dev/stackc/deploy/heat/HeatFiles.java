package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.FileLookup;
import dev.stackc.stack.StackInputs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The {@code files} map of a request. It holds what the {@code openstack} client would gather, but under the names as
 * they are written, because the client can use absolute ones only by rewriting the templates.
 */
final class HeatFiles {
    private final Map<String, SourceFile> files = new LinkedHashMap<>();
    private final Map<String, Span> firstUses = new HashMap<>();
    private final Set<SourceFile> searched = new HashSet<>();

    HeatFiles(StackInputs inputs) {
        add(inputs);
    }

    Map<String, SourceFile> files() {
        return files;
    }

    /** The parsed file, or null where it is no template. */
    static @Nullable Node template(SourceFile file) {
        List<String> versions =
                List.of("heat_template_version", "HeatTemplateFormatVersion", "AWSTemplateFormatVersion");
        if (versions.stream().noneMatch(file.text()::contains)) {
            return null;
        }
        try {
            Node root = Document.parse(file).root();
            return versions.stream().anyMatch(key -> root.get(key) != null) ? root : null;
        } catch (Fault notYaml) {
            return null;
        }
    }

    private void add(StackInputs inputs) {
        for (Attachment attachment : inputs.platform().attachments(inputs, Documents.strict())) {
            SourceFile file = require(attachment, inputs.files());
            String name = attachment.name().text();
            Span use = attachment.name().span();
            SourceFile earlier = files.putIfAbsent(name, file);
            Span firstUse = firstUses.computeIfAbsent(name, key -> use);
            if (earlier != null && !earlier.text().equals(file.text())) {
                throw new Fault(
                                DeployInvalid.RULE,
                                use,
                                "\"" + name + "\" names two different files, and Heat can hold only one")
                        .note("here it is " + file.name() + ", and at " + firstUse.location() + " it is "
                                + earlier.name())
                        .note("rename one, or write one of the paths in another way, such as ./" + name);
            }
            // A template that get_file reads becomes a stack elsewhere, which needs its files too.
            if (!attachment.isTemplate() && searched.add(file) && template(file) != null) {
                add(StackInputs.of(inputs.platform(), file, inputs.files()));
            }
        }
    }

    private static SourceFile require(Attachment attachment, FileLookup lookup) {
        Span use = attachment.name().span();
        SourceFile file;
        try {
            file = attachment.file() != null
                    ? attachment.file()
                    : Attachment.lookUp(attachment.from(), attachment.name().text(), lookup);
        } catch (Fault fault) {
            throw fault.orAt(use);
        }
        if (file == null) {
            throw new Fault(DeployInvalid.RULE, use, "stackc sends only files that it can check, and fetches no URL")
                    .note("copy the file into the project, and name it by its path");
        }
        return file;
    }
}
