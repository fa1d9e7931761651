package dev.stackc.check.userdata;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.InstanceTemplate;
import dev.stackc.check.cloudconfig.ModuleOrder;
import dev.stackc.check.script.ScriptCheck;
import dev.stackc.check.script.Shebang;
import dev.stackc.check.script.Statements;
import dev.stackc.check.userdata.rule.MimePartType;
import dev.stackc.check.userdata.rule.MimeStructure;
import dev.stackc.check.userdata.rule.UserDataIgnored;
import dev.stackc.document.Document;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.shell.Shell;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import java.util.List;
import java.util.regex.Pattern;

/** Follows one instance's user data through cloud-init: into its parts, and each part to its handler. */
final class CloudInitCheck {
    private static final Pattern HAS_KEY = Pattern.compile("(?m)^ *+(?:\\{|[\"']?[\\w-]++[\"']? *+:)");

    /** What a part of an archive costs in steps, beside its text: each becomes a document that stays in memory. */
    private static final int PART = 1000;

    private final CheckContext context;
    private final Reporter reporter;
    private final PartMerge merge;
    private boolean hasOwnHandler;
    private boolean hasUnreadConfig;
    private int depth;

    CloudInitCheck(CheckContext context) {
        this.context = context;
        this.reporter = context.reporter();
        this.merge = new PartMerge(reporter);
    }

    /** @param repacked whether the cloud writes an archive's parts into one of its own */
    void check(SourceFile userData, boolean repacked) {
        SourceFile file = asOutput(userData);
        if (MimeArchive.isOne(file.text())) {
            for (UserDataPart part : MimeArchive.parts(file, repacked, reporter)) {
                context.budget().spend(PART);
                handle(part);
            }
        } else if (UserDataPart.typeOf(file.text()).equals(UserDataPart.PLAIN)
                && !file.text().stripLeading().startsWith(Placeholder.UNKNOWN)
                && KindDetection.detect("user-data", file.text()) == Kind.CLOUD_CONFIG) {
            context.check(file, Kind.CLOUD_CONFIG);
        } else {
            handle(UserDataPart.untyped(file));
        }
        MapNode config = merge.result();
        if (config != null && !hasUnreadConfig) {
            ModuleOrder.check(config, reporter);
        }
    }

    /** What a config resource holds. It may be for another agent, or one of several that an instance gets. */
    void checkPiece(SourceFile text, boolean isArchive) {
        hasUnreadConfig = true;
        String type = UserDataPart.typeOf(text.text());
        if (isArchive || type.equals(UserDataPart.CLOUD_CONFIG) || type.equals(UserDataPart.JINJA)) {
            check(text, true);
        } else if (type.equals(UserDataPart.SCRIPT)) {
            ScriptCheck.byItsFirstLine(withUnixLineEnds(text), reporter);
        }
    }

    /** A copy of one of the target's outputs is checked as that output, so that its faults stand at their own lines. */
    private SourceFile asOutput(SourceFile text) {
        for (Kind kind : List.of(Kind.CLOUD_CONFIG, Kind.USER_DATA, Kind.SCRIPT)) {
            for (SourceFile output : context.outputs(kind)) {
                if (output.text().stripTrailing().equals(text.text().stripTrailing())) {
                    return output;
                }
            }
        }
        return text;
    }

    private void handle(UserDataPart given) {
        UserDataPart part = given.with(asOutput(given.text()), given.type());
        SourceFile file = part.text();
        String type = part.effectiveType();
        if (file.text().isBlank()
                || file.text().stripLeading().startsWith(Placeholder.UNKNOWN)
                || Placeholder.isIn(type)) {
            hasUnreadConfig |= !file.text().isBlank();
            return;
        }
        if (type.startsWith(UserDataPart.SCRIPT)
                || type.equals(UserDataPart.CLOUD_CONFIG)
                || type.equals(UserDataPart.BOOTHOOK)) {
            InstanceTemplate.checkUnrendered(file, reporter);
        }
        Limit.NESTING.check(++depth);
        context.budget().spendOnText(file.text().length());
        switch (type) {
            case UserDataPart.CLOUD_CONFIG -> cloudConfig(part, true);
            case UserDataPart.BOOTHOOK -> boothook(file);
            case UserDataPart.JINJA -> template(part);
            case UserDataPart.ARCHIVE -> archive(file);
            case UserDataPart.HANDLER -> hasOwnHandler = true;
            case UserDataPart.PLAIN -> unhandled(file);
            default -> other(part, type);
        }
        depth--;
    }

    private void other(UserDataPart part, String type) {
        List<String> known = UserDataPart.knownTypes();
        if (!known.contains(type) && !hasOwnHandler) {
            reporter.report(Diagnostic.of(
                            MimePartType.RULE,
                            part.declaredAt(),
                            "cloud-init has no handler for the type " + type + ", and passes over this part")
                    .note(Spelling.hint(type, known)));
        } else if (type.startsWith(UserDataPart.SCRIPT)) {
            script(part.text());
        } else {
            hasUnreadConfig = true;
        }
    }

    private void script(SourceFile file) {
        if (UserDataPart.typeOf(file.text()).equals(UserDataPart.SCRIPT) || Shebang.misplaced(file) != null) {
            ScriptCheck.executable(withUnixLineEnds(file), reporter);
        } else {
            reportNoShebang(file);
        }
    }

    /** As cloud-init converts a script: only where its first line ends in CRLF. */
    private static SourceFile withUnixLineEnds(SourceFile file) {
        if (!file.text().startsWith("\r\n", file.firstLine().end())) {
            return file;
        }
        MappedText text = new MappedText();
        for (Span line : file.span(0, file.text().length()).split('\r')) {
            boolean alone = line.start() > 0 && !line.text().startsWith("\n");
            text.append(file.span(line.start() - (alone ? 1 : 0), line.end()));
        }
        return text.toFile(file.name());
    }

    /** Some images run one without {@code #!}, so that is not asked for. */
    private void boothook(SourceFile written) {
        SourceFile file = withUnixLineEnds(written);
        int start = file.text().startsWith("#cloud-boothook") ? "#cloud-boothook".length() : 0;
        MappedText text = new MappedText();
        text.append(file.span(start, file.text().length()).stripped());
        SourceFile script = text.toFile(file.name());
        if (script.text().startsWith("#!")) {
            ScriptCheck.executable(script, reporter);
        } else {
            ScriptCheck.commands(script, Shell.BASH, reporter);
        }
    }

    /** Text without a first line that cloud-init knows may be for another agent, so it must look like a slip. */
    private void unhandled(SourceFile file) {
        Diagnostic misplaced = Shebang.misplaced(file);
        Span first = firstLine(file);
        if (misplaced != null) {
            reporter.report(misplaced);
        } else if (first.file().text().startsWith("<powershell>", first.start())
                && !file.text().contains("</powershell>")) {
            reporter.report(UserDataIgnored.RULE, first, "no </powershell> closes this, so the script is never run");
        } else if (MimeArchive.isOne(file.text()) && !file.text().contains("multipart/")) {
            reporter.report(
                    MimeStructure.RULE,
                    first,
                    "an empty line stands before these headers, so they count as the part's text");
        } else if (MimeArchive.isOne(file.text())) {
            reporter.report(Diagnostic.of(
                            MimePartType.RULE,
                            first,
                            "this archive is wrapped as plain text, which cloud-init passes over")
                    .note("in Heat, give the part type: multipart"));
        } else if (KindDetection.detect("user-data", file.text()) == Kind.CLOUD_CONFIG) {
            reporter.report(
                    UserDataIgnored.RULE,
                    first,
                    "this does not start with #cloud-config, so cloud-init passes over it");
        } else if (Statements.fill(file.text())) {
            reportNoShebang(file);
        }
    }

    private void reportNoShebang(SourceFile file) {
        reporter.report(Diagnostic.of(
                        UserDataIgnored.RULE,
                        firstLine(file),
                        "these commands do not start with #!, so they are never run")
                .note("make the first line #!/bin/bash"));
    }

    private static Span firstLine(SourceFile file) {
        int start = file.span(0, file.text().length()).stripped().start();
        return file.span(start, start + 1);
    }

    private void template(UserDataPart part) {
        List<SourceFile> forms = InstanceTemplate.rendered(part.text(), reporter);
        for (SourceFile form : forms) {
            String type = UserDataPart.typeOf(form.text());
            if (type.equals(UserDataPart.CLOUD_CONFIG)) {
                if (InstanceTemplate.isYaml(form, context)) {
                    cloudConfig(part.with(form, type), form.equals(forms.get(0)));
                }
            } else if (type.equals(UserDataPart.SCRIPT)) {
                script(form);
            } else if (type.equals(UserDataPart.BOOTHOOK)) {
                boothook(form);
            } else if (!form.text().isBlank() && !form.text().stripLeading().startsWith(Placeholder.UNKNOWN)) {
                reporter.report(
                        UserDataIgnored.RULE,
                        firstLine(form),
                        "once rendered, this starts with neither #cloud-config nor #!, so cloud-init passes over it");
            }
        }
        hasUnreadConfig |= forms.size() != 1;
    }

    private void cloudConfig(UserDataPart part, boolean merged) {
        SourceFile file = part.text();
        String own = UserDataPart.typeOf(file.text());
        if (!own.equals(UserDataPart.CLOUD_CONFIG) && !own.equals(UserDataPart.PLAIN)) {
            reporter.report(
                    MimePartType.RULE,
                    part.declaredAt(),
                    "this part is declared as cloud-config, and its text is " + own);
            return;
        }
        // The usual way to leave a part empty, and cloud-init passes over it.
        if (file.text().strip().equals("#cloud-config")) {
            return;
        }
        if (own.equals(UserDataPart.PLAIN)) {
            if (!HAS_KEY.matcher(file.text()).find()) {
                reporter.report(
                        UserDataIgnored.RULE,
                        firstLine(file),
                        "this part counts as cloud-config and is no mapping, so cloud-init passes over it");
                return;
            }
            MappedText headed = new MappedText();
            headed.append("#cloud-config\n", Provenance.madeBy(part.declaredAt()));
            headed.append(file.span(0, file.text().length()));
            file = headed.toFile(file.name());
        }
        context.check(file, Kind.CLOUD_CONFIG);
        Document document = context.parsed(file);
        if (document == null || !(document.root() instanceof MapNode config)) {
            hasUnreadConfig = true;
        } else if (merged) {
            merge.add(config, part.mergeType());
        }
    }

    /** A YAML list of parts, in which one without a type or a known first line is cloud-config. */
    private void archive(SourceFile file) {
        Document document = context.document(file);
        if (document != null && !(document.root() instanceof ListNode)) {
            reporter.report(
                    UserDataIgnored.RULE,
                    firstLine(file),
                    "an archive must be a list of parts, so cloud-init passes over this");
        }
        for (Node entry : document == null ? List.<Node>of() : document.root().items()) {
            Node type = entry.get("type");
            Node mergeType = entry.get("Merge-Type");
            if ((entry instanceof MapNode ? entry.get("content") : entry) instanceof ScalarNode content
                    && content.tag() == null) {
                String own = UserDataPart.typeOf(content.text());
                handle(new UserDataPart(
                        content.asFile(file.name()),
                        type != null
                                ? type.toValue().str()
                                : own.equals(UserDataPart.PLAIN) ? UserDataPart.CLOUD_CONFIG : own,
                        type != null ? type.span() : content.span(),
                        mergeType == null ? "" : mergeType.toValue().str()));
            }
        }
    }
}
