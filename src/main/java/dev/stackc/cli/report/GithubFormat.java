package dev.stackc.cli.report;

import dev.stackc.source.Span;

/** Workflow commands, which GitHub Actions shows as annotations on a pull request. */
final class GithubFormat implements ReportFormat {
    @Override
    public void write(Report report, Terminal terminal) {
        for (Annotation annotation : Annotation.of(report, terminal)) {
            Span span = annotation.span();
            String place = span == null
                    ? ""
                    : "file=" + property(annotation.path()) + ",line=" + span.line() + ",col=" + span.column()
                            + ",endColumn=" + Annotation.endColumn(span) + ",";
            String level = report.fails(annotation.diagnostic()) ? "error" : "warning";
            terminal.out()
                    .print("::" + level + " " + place + "title="
                            + property(annotation.diagnostic().rule()) + "::" + data(annotation.text()) + "\n");
        }
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
