package dev.stackc.check.userdata;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.cloudconfig.SizeLimit;
import dev.stackc.check.userdata.rule.UserDataEncoding;
import dev.stackc.check.userdata.rule.UserDataFormat;
import dev.stackc.check.userdata.rule.UserDataIgnored;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.CloudFormationResource;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the user data of a stack's resources, on either cloud. */
public final class UserDataCheck {
    /** {@code #!/}, {@code #cloud} and {@code Content-T} in base64. */
    private static final Pattern ENCODED = Pattern.compile("\\s*+(?:IyEv|I2Nsb3Vk|Q29udGVudC1U)");

    private final CheckContext context;
    private final Set<SourceFile> followed = new HashSet<>();

    /** The same text comes again with each use of a nested template, and is checked once. */
    private final Map<Span, Map<String, SourceFile>> files = new HashMap<>();

    public UserDataCheck(CheckContext context) {
        this.context = context;
    }

    /** Every resource that may be created, in nested stacks too. */
    public void check(ResolvedStack stack) {
        for (Resource resource : stack.resources()) {
            if (resource.role() == Resource.Role.NESTED_STACK) {
                ResolvedStack nested = resource.nested();
                if (nested != null) {
                    check(nested);
                }
            } else if (UserDataText.isHeldBy(resource) && resource.presence().mayBeCreated()) {
                check(resource, stack);
            }
        }
    }

    /** One resource of a stack. */
    public void check(Resource resource, ResolvedStack stack) {
        for (UserDataText.Variant variant : UserDataText.variants(resource)) {
            Span property = variant.property().span();
            SourceFile text = file(variant.text());
            if (!variant.wellEncoded()) {
                context.reporter()
                        .report(Diagnostic.of(UserDataEncoding.RULE, property, "this user data is not base64")
                                .note("wrap it in Fn::Base64"));
            } else if (resource.is(UserDataText.SERVER)) {
                Term format = resource.properties().get("user_data_format");
                checkFormat(format, variant);
                SizeLimit.NOVA.check(text, property, context.reporter());
                followThrough(text, format == null || !"RAW".equals(format.text()));
            } else if (resource instanceof CloudFormationResource) {
                SizeLimit.EC2.check(text, property, context.reporter());
                followThrough(text, false);
                new AwsUserData(resource, stack, variant.text(), text, context.reporter()).check();
            } else if (!followed.contains(text)) {
                new CloudInitCheck(context).checkPiece(text, resource.is(UserDataText.MULTIPART));
                markTemplates(text);
            }
        }
    }

    private void followThrough(SourceFile text, boolean repacked) {
        if (!followed.add(text)) {
            return;
        }
        if (ENCODED.matcher(text.text()).lookingAt()) {
            context.reporter()
                    .report(Diagnostic.of(
                                    UserDataIgnored.RULE,
                                    text.span(0, 1),
                                    "the instance gets this in base64, and cloud-init decodes that only on EC2 and in its newer releases")
                            .note("leave out one encoding; Fn::Base64 and Heat each take plain text"));
        }
        new CloudInitCheck(context).check(text, repacked);
        markTemplates(text);
    }

    /** An output in which a placeholder was replaced, or that is only a piece of this text, is not valid by itself. */
    private void markTemplates(SourceFile text) {
        Map<SourceFile, BitSet> used = new HashMap<>();
        SourceMap map = text.map();
        for (SourceMap.Segment segment : map == null ? List.<SourceMap.Segment>of() : map.segments()) {
            Span from = segment.from().span();
            int end = segment.from().verbatim() ? from.start() + segment.end() - segment.start() : from.end();
            used.computeIfAbsent(from.file(), unseen -> new BitSet()).set(from.start(), end);
        }
        for (Kind kind : List.of(Kind.CLOUD_CONFIG, Kind.USER_DATA, Kind.SCRIPT, Kind.YAML, Kind.JSON)) {
            for (SourceFile output : context.outputs(kind)) {
                BitSet taken = used.get(output);
                if (taken != null
                        && (kind == Kind.USER_DATA
                                || taken.cardinality() < output.text().length())) {
                    context.passOver(output, kind);
                }
            }
        }
    }

    private void checkFormat(@Nullable Term format, UserDataText.Variant variant) {
        String text = variant.text().value().str();
        boolean forCloudInit = variant.property() instanceof Term.Reference
                || MimeArchive.isOne(text)
                || List.of(UserDataPart.CLOUD_CONFIG, UserDataPart.JINJA, UserDataPart.BOOTHOOK)
                        .contains(UserDataPart.typeOf(text));
        if (forCloudInit && (format == null || "HEAT_CFNTOOLS".equals(format.text()))) {
            context.reporter()
                    .report(Diagnostic.of(
                                    UserDataFormat.RULE,
                                    variant.property().span(),
                                    "cloud-init will not see this user data, since Heat wraps it for cfn-tools")
                            .note("set user_data_format to RAW or SOFTWARE_CONFIG"));
        }
    }

    private SourceFile file(Term.Scalar content) {
        Map<String, SourceFile> byText = files.computeIfAbsent(content.written(), unseen -> new HashMap<>());
        SourceFile file = byText.get(content.value().str());
        if (file == null) {
            MappedText text = new MappedText();
            content.mapped().appendTo(text, Provenance.madeBy(content.written()));
            file = wholeFile(text);
            byText.put(file.text(), file);
        }
        return file;
    }

    /** A file that is passed on unchanged stays the same file, so that it is not checked a second time. */
    private static SourceFile wholeFile(MappedText text) {
        SourceMap.Segment first = text.map().at(0);
        SourceFile source = first == null ? null : first.from().span().file();
        return source != null && source.text().equals(text.text()) ? source : text.toFile("user data");
    }
}
