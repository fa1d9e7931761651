package dev.stackc.check.cloudconfig;

import dev.stackc.check.KindDetection;
import dev.stackc.check.Reporter;
import dev.stackc.check.cloudconfig.rule.CloudConfigHeader;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;

/** The first line, without which cloud-init ignores the whole file. */
final class Header {
    private static final String HEADER = "#cloud-config";

    private Header() {}

    static boolean isJinja(SourceFile file) {
        return startsWith(file.text().stripLeading(), InstanceTemplate.HEADER);
    }

    /** Whether this is cloud-config only once the instance has rendered it, or taken it apart. */
    static boolean isForInstanceToUnpack(SourceFile file) {
        String text = file.text();
        return isJinja(file)
                ? text.contains("{{") || text.contains("{%")
                : startsWith(text.stripLeading(), HEADER + "-archive");
    }

    /** Reports a wrong header, and returns whether the rest is cloud-config that can be checked here. */
    static boolean check(SourceFile file, Reporter reporter) {
        String text = file.text().stripLeading();
        if (isJinja(file)) {
            text = text.substring(text.indexOf('\n') + 1).stripLeading();
        }
        if (startsWith(text, HEADER)) {
            return !startsWith(text, HEADER + "-jsonp");
        }
        if (text.isBlank()) {
            return true;
        }
        reporter.report(diagnose(file).note("cloud-init ignores user data that does not start with " + HEADER));
        return !text.startsWith("#!");
    }

    private static Diagnostic diagnose(SourceFile file) {
        Span first = file.firstLine();
        if (ByteOrderMark.starts(first.text())) {
            return Diagnostic.of(CloudConfigHeader.RULE, first, "a byte-order mark stands before the header")
                    .note("save the template as UTF-8 without a mark");
        }
        for (int number = 1; number <= file.lineCount(); number++) {
            Span line = file.lineSpan(number);
            if (line.text().strip().equals(HEADER)) {
                return Diagnostic.of(CloudConfigHeader.RULE, line, HEADER + " must be the first line");
            }
            if (KindDetection.resemblesCloudConfigHeader(line.text())) {
                return Diagnostic.of(CloudConfigHeader.RULE, line, "the header is misspelt: it must be " + HEADER);
            }
        }
        return Diagnostic.of(CloudConfigHeader.RULE, first, "the header " + HEADER + " is missing");
    }

    private static boolean startsWith(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
