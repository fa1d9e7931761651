package dev.stackc.check.plain;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks plain YAML, which may hold several documents. A schema sees those as one list. */
public final class YamlValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        context.document(file, YamlValidator::stream);
    }

    private static Document stream(SourceFile file) {
        List<Document> documents = YamlReader.readAll(file);
        if (documents.size() < 2) {
            return documents.isEmpty() ? YamlReader.read(file) : documents.get(0);
        }
        List<Node> roots = documents.stream()
                .map(Document::root)
                .filter(root -> !root.isNull())
                .toList();
        return new Document(
                new ListNode(file.span(0, file.text().length()), null, roots),
                documents.stream().flatMap(each -> each.duplicates().stream()).toList(),
                List.of());
    }
}
