package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.packaging.Uploads;
import dev.stackc.deploy.Marks;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.StackInputs;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A stack's templates, and their texts with the local paths replaced by what is in the bucket. */
final class NestedTemplates {
    static final String STACK = "AWS::CloudFormation::Stack";

    private static final int NAME_LENGTH = 100;

    private final Uploads uploads;
    private final Map<SourceFile, Node> roots = new LinkedHashMap<>();
    private final Map<String, SourceFile> byName = new HashMap<>();

    NestedTemplates(StackInputs inputs, Uploads uploads) {
        this.uploads = uploads;
        add(inputs.template(), inputs, new HashSet<>());
    }

    private void add(SourceFile file, StackInputs inputs, Set<SourceFile> around) {
        if (around.contains(file)) {
            throw DeployInvalid.RULE.fault(file.name() + " is nested in itself");
        }
        if (roots.containsKey(file)) {
            return;
        }
        roots.put(file, inputs.platform().canonical(Document.parse(file).root()));
        byName.put(name(file), file);
        around.add(file);
        for (Attachment nested : nestedIn(file)) {
            try {
                // Looking again for a file that is not at hand throws the reason.
                add(
                        Objects.requireNonNullElseGet(
                                nested.file(),
                                () -> inputs.files().find(file, nested.name().text())),
                        inputs,
                        around);
            } catch (Fault fault) {
                throw fault.orAt(nested.name().span());
            }
        }
        around.remove(file);
    }

    private List<Attachment> nestedIn(SourceFile file) {
        return uploads.templates().stream()
                .filter(each -> each.from().equals(file))
                .toList();
    }

    /** Unique within the stack, and safe in a URL. */
    static String name(SourceFile file) {
        return Marks.fit(file.name().replace("/", ":").replace("+", ":").replace("@", ":"), NAME_LENGTH);
    }

    @Nullable
    SourceFile named(@Nullable String name) {
        return byName.get(name);
    }

    /** Each template's tree, with short tags in their long form. */
    Map<SourceFile, Node> roots() {
        return roots;
    }

    /** A template's text with each local path replaced, and every other byte as it was. */
    String text(SourceFile file, String bucket, Function<SourceFile, String> urls) {
        Map<Span, Value> fromTheEnd =
                new TreeMap<>(Comparator.comparingInt(Span::start).reversed());
        nestedIn(file)
                .forEach(nested -> fromTheEnd.put(
                        nested.name().span(), Str.of(urls.apply(Objects.requireNonNull(nested.file())))));
        uploads.bundles().stream()
                .filter(bundle -> bundle.template().equals(file))
                .forEach(bundle -> fromTheEnd.put(bundle.path().span(), bundle.linkIn(bucket)));
        StringBuilder text = new StringBuilder(file.text());
        fromTheEnd.forEach((written, link) -> {
            String anchor = written.text().startsWith("&") ? written.text().split("\\s", 2)[0] + " " : "";
            text.replace(
                    written.start(),
                    written.start() + written.text().stripTrailing().length(),
                    anchor + JsonWriter.compact(link));
        });
        return text.toString();
    }
}
