package dev.stackc.cli.report;

import dev.stackc.source.Diagnostic;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** JUnit XML, with a test case for each target or file. */
final class JunitFormat implements ReportFormat {
    @Override
    public void write(Report report, Terminal terminal) {
        Map<String, List<Report.Entry>> cases = new LinkedHashMap<>();
        report.subjects().forEach(subject -> cases.put(subject, new ArrayList<>()));
        for (Report.Entry entry : report.entries()) {
            cases.computeIfAbsent(
                            Objects.requireNonNullElse(entry.diagnostic().target(), "stackc"),
                            name -> new ArrayList<>())
                    .add(entry);
        }
        String suite = escaped(("stackc " + report.command()).strip());
        StringBuilder body = new StringBuilder();
        int failures = 0;
        for (Map.Entry<String, List<Report.Entry>> each : cases.entrySet()) {
            Diagnostic failure = each.getValue().stream()
                    .map(Report.Entry::diagnostic)
                    .filter(report::fails)
                    .findFirst()
                    .orElse(null);
            String details =
                    escaped(each.getValue().stream().map(JunitFormat::details).collect(Collectors.joining("\n")));
            body.append("    <testcase classname=\"")
                    .append(suite)
                    .append("\" name=\"")
                    .append(escaped(each.getKey()))
                    .append("\">");
            if (failure != null) {
                failures++;
                body.append("<failure type=\"")
                        .append(failure.rule())
                        .append("\" message=\"")
                        .append(escaped(Paint.printable(failure.message())));
                body.append("\">").append(details).append("</failure>");
            } else if (!details.isEmpty()) {
                body.append("<system-out>").append(details).append("</system-out>");
            }
            body.append("</testcase>\n");
        }
        String counts = " tests=\"" + cases.size() + "\" failures=\"" + failures + "\" errors=\"0\">\n";
        terminal.out()
                .print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + counts + "  <testsuite name=\""
                        + suite + "\"" + counts + LogCommands.inXml(body.toString())
                        + "  </testsuite>\n</testsuites>\n");
    }

    private static String details(Report.Entry entry) {
        Value diff = entry.extra().get("diff");
        return TextFormat.format(entry.diagnostic(), new Paint(false)) + (diff == null ? "" : diff.str());
    }

    /** Also replaces what XML cannot hold at all. */
    private static String escaped(String text) {
        return new Paint(false)
                .diff(text)
                .replaceAll("[\\x{FFFE}\\x{FFFF}\\x{D800}-\\x{DFFF}]", "\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
