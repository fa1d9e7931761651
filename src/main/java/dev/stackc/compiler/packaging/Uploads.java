package dev.stackc.compiler.packaging;

import dev.stackc.compiler.Compilation;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.cloudformation.CloudFormation;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * What has to be in S3 before CloudFormation can take a template.
 *
 * @param templates each mention of a local nested template or application
 * @param bundles each mention of local code or a local document, in any of the templates
 */
public record Uploads(List<Attachment> templates, List<Bundle> bundles) {
    private static final String HASHES = "packages";
    /**
     * The stack with a hash, among its options, of all that is sent and is no template: local code, and the stack policy. A
     * change of either is then a change. What cannot be read is recorded as that, and is left to {@code deploy} to report.
     */
    public static StackInputs withHashes(Compilation compilation, StackInputs stack) {
        StackSettings settings = stack.settings();
        Map<String, Value> options = new TreeMap<>(settings.options());
        try {
            Dict hashes = new Dict();
            for (Bundle bundle : of(compilation, stack).bundles()) {
                String from = bundle.template().equals(stack.template())
                        ? ""
                        : bundle.template().name() + ": ";
                hashes.put(from + bundle.path().text(), Str.of(bundle.content().hash()));
            }
            if (options.get("stack_policy") instanceof Str policy && policy.truthy()) {
                hashes.put(
                        policy.text(),
                        Str.of(DigestUtils.sha256Hex(
                                compilation.stacks().outputOrFile(policy.text()).text())));
            }
            if (hashes.truthy()) {
                options.put(HASHES, hashes);
            }
        } catch (Fault unreadable) {
            options.put(HASHES, Str.of("not known: " + unreadable.diagnostic().message()));
        }
        return stack.withSettings(new StackSettings(
                settings.name(), settings.cloud(), settings.region(), settings.account(), settings.tags(), options));
    }

    /** Throws a fault, at the path in the template, where something cannot be read or must not be uploaded. */
    public static Uploads of(Compilation compilation, StackInputs stack) {
        if (!(stack.platform() instanceof CloudFormation platform)) {
            return new Uploads(List.of(), List.of());
        }
        Documents documents = Documents.strict();
        List<Attachment> templates = new ArrayList<>(platform.attachments(stack, documents));
        List<Bundle> bundles = new ArrayList<>();
        Set<SourceFile> searched = new HashSet<>();
        ContentReader reader = null;
        for (int next = -1; next < templates.size(); next++) {
            SourceFile file = next < 0 ? stack.template() : templates.get(next).file();
            if (file == null || !searched.add(file)) {
                continue;
            }
            Slots slots = new Slots(platform.canonical(
                    Objects.requireNonNull(documents.document(file)).root()));
            for (ScalarNode location : slots.applications()) {
                Attachment application = Attachment.find(file, location, true, stack.files());
                templates.add(application);
                if (application.file() != null) {
                    templates.addAll(platform.attachments(
                            StackInputs.of(platform, application.file(), stack.files()), documents));
                }
            }
            for (Slots.Slot slot : slots.code()) {
                reader = reader != null ? reader : new ContentReader(compilation);
                try {
                    bundles.add(new Bundle(
                            file,
                            slot.path(),
                            slot.link(),
                            reader.read(file, slot.path().text(), slot.zipsFile())));
                } catch (Fault fault) {
                    throw fault.orAt(slot.path().span());
                }
            }
        }
        templates.removeIf(each -> each.name().text().contains("://")
                || Placeholder.isIn(each.name().text()));
        return new Uploads(templates, bundles);
    }
}
