package dev.stackc.check.cloudconfig;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigInstanceTemplate;
import dev.stackc.document.Document;
import dev.stackc.document.YamlReader;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.template.jinja.Outline;
import dev.stackc.template.jinja.Sketch;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** User data that cloud-init renders on the instance, with the instance's own data. */
public final class InstanceTemplate {
    public static final String HEADER = "## template: jinja";

    private static final Pattern INSTANCE_DATA = Pattern.compile(
            "\\{[{%]-?\\s*+(?:(?:if|elif|for \\w+ in|set \\w+ *=) *)?(?:(?:v1|ds)[.\\[]|local_hostname\\b)");
    private static final List<String> STANDARD = List.of(
            "availability_zone",
            "cloud_id",
            "cloud_name",
            "distro",
            "distro_release",
            "distro_version",
            "instance_id",
            "kernel_release",
            "local_hostname",
            "machine",
            "platform",
            "public_ssh_keys",
            "python_version",
            "region",
            "subplatform",
            "system_platform",
            "variant");
    private static final List<String> OTHER_NAMES = List.of(
            "v1",
            "ds",
            "merged_cfg",
            "merged_system_cfg",
            "sys_info",
            "features",
            "base64_encoded_keys",
            "sensitive_keys",
            "_beta_keys",
            "range",
            "dict",
            "lipsum",
            "cycler",
            "joiner",
            "namespace");

    private InstanceTemplate() {}

    /** Reports instance data in a text that lacks the header. */
    public static void checkUnrendered(SourceFile file, Reporter reporter) {
        String text = file.text();
        if (!text.contains("{{") && !text.contains("{%")) {
            return;
        }
        // An indented header is that of a file which is written, and rendered on another occasion.
        int inner = text.indexOf(" " + HEADER);
        Matcher tag = INSTANCE_DATA.matcher(text).region(0, inner < 0 ? text.length() : inner);
        if (tag.find() && !text.contains("cloud-init query") && !text.contains("cloud-init devel")) {
            Span place = file.span(tag.start(), tag.end());
            if (!file.lineSpan(place.line()).stripped().text().startsWith("#")) {
                reporter.report(Diagnostic.of(
                                CloudConfigInstanceTemplate.RULE, place, "cloud-init leaves these braces as they are")
                        .note("to have it render them, make the very first line " + HEADER));
            }
        }
    }

    /** The forms that a text with the header takes once it is rendered; none where it cannot be. */
    public static List<SourceFile> rendered(SourceFile file, Reporter reporter) {
        String text = file.text();
        Span header =
                file.lineSpan(file.line(file.span(0, text.length()).stripped().start()));
        if (header.start() > 0 || !header.text().stripTrailing().equalsIgnoreCase(HEADER)) {
            reporter.report(
                    CloudConfigInstanceTemplate.RULE,
                    header,
                    "cloud-init ignores this text, since its first line is not exactly " + HEADER);
            return List.of();
        }
        if (header.end() >= text.stripTrailing().length()) {
            return List.of();
        }
        try {
            List<SourceFile> sketches = Sketch.of(file.span(text.indexOf('\n') + 1, text.length()));
            checkNames(file, reporter);
            return sketches;
        } catch (Fault fault) {
            Span place = Objects.requireNonNullElse(fault.diagnostic().span(), header);
            // The do tag is an extension that cloud-init has and Ansible lacks.
            if (!Placeholder.isIn(file.lineSpan(place.line()).text()) && !text.matches("(?s).*\\{%[-+]?\\s*do\\s.*")) {
                reporter.report(
                        CloudConfigInstanceTemplate.RULE,
                        place,
                        "cloud-init cannot render this, and ignores all of it: "
                                + fault.diagnostic().message());
            }
            return List.of();
        }
    }

    private static void checkNames(SourceFile file, Reporter reporter) {
        Outline outline = Outline.of(file);
        for (String name : outline.needed()) {
            Span place = outline.sites(name).get(0);
            if (!STANDARD.contains(name)
                    && !OTHER_NAMES.contains(name)
                    && !Placeholder.isIn(file.lineSpan(place.line()).text())) {
                reporter.report(Diagnostic.of(
                                CloudConfigInstanceTemplate.RULE,
                                place,
                                Wording.quote(name)
                                        + " is no instance data, so cloud-init prints CI_MISSING_JINJA_VAR for it")
                        .note(Spelling.hint(name, STANDARD)));
            }
        }
    }

    /** Parses one rendered form of cloud-config; returns whether it is YAML. Its arms may repeat each other's keys. */
    public static boolean isYaml(SourceFile rendered, CheckContext context) {
        try {
            Document document = YamlReader.read(rendered);
            return context.document(rendered, same -> new Document(document.root(), List.of(), document.tagged()))
                    != null;
        } catch (Fault fault) {
            Span place = fault.diagnostic().span();
            if (place != null && printsOnlyWords(rendered)) {
                Span written = rendered.span(place.start(), place.start());
                context.reporter()
                        .report(
                                CloudConfigInstanceTemplate.RULE,
                                written,
                                "once rendered, this is no YAML: "
                                        + fault.diagnostic().message());
            }
            return false;
        }
    }

    /** Whether no value can bring YAML's punctuation along: each is instance data, printed as it is, within a line. */
    private static boolean printsOnlyWords(SourceFile rendered) {
        String text = rendered.text();
        for (int at = text.indexOf(Placeholder.UNKNOWN); at >= 0; at = text.indexOf(Placeholder.UNKNOWN, at + 1)) {
            Span expression = rendered.span(at, at + 1).producer();
            if (expression == null
                    || !expression
                            .text()
                            .matches(
                                    "(?:\\{\\{)?[-\\s]*+(?:v1|ds|local_hostname|instance_id)[\\w.\\[\\]'\" -]*+(?:}})?")
                    || rendered.lineSpan(rendered.line(at)).stripped().start() == at) {
                return false;
            }
        }
        return true;
    }
}
