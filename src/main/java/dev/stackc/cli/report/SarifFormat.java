package dev.stackc.cli.report;

import dev.stackc.document.JsonWriter;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** SARIF 2.1.0, for code scanning. */
final class SarifFormat implements ReportFormat {
    @Override
    public void write(Report report, Terminal terminal) {
        List<Annotation> annotations = Annotation.of(report, terminal);
        List<Dict> rules = annotations.stream()
                .map(each -> each.diagnostic().rule())
                .distinct()
                .map(id -> Dict.of("id", Str.of(id)))
                .toList();
        Dict driver = Dict.of("name", Str.of("stackc"))
                .with("version", Str.of(Report.version()))
                .with("rules", new ListValue(rules));
        Dict invocation = Dict.of("executionSuccessful", Bool.of(report.status() != Report.CANNOT_RUN))
                .with("exitCode", Int.of(report.status()));
        Dict run = Dict.of("tool", Dict.of("driver", driver))
                .with("invocations", ListValue.of(invocation))
                .with("columnKind", Str.of("unicodeCodePoints"))
                .with(
                        "results",
                        new ListValue(annotations.stream()
                                .map(each -> result(each, report))
                                .toList()));
        terminal.out()
                .print(LogCommands.inJson(
                        JsonWriter.pretty(Dict.of("$schema", Str.of("https://json.schemastore.org/sarif-2.1.0.json"))
                                .with("version", Str.of("2.1.0"))
                                .with("runs", ListValue.of(run)))));
    }

    private static Dict result(Annotation annotation, Report report) {
        // In a message, brackets make links and braces make placeholders.
        String text = annotation
                .text()
                .replaceAll("\\[([^\\[\\]]*)]\\(", "\\\\[$1\\\\](")
                .replaceAll("\\{([0-9]+)}", "{{$1}}");
        Dict result = Dict.of("ruleId", Str.of(annotation.diagnostic().rule()))
                .with("level", Str.of(report.fails(annotation.diagnostic()) ? "error" : "warning"))
                .with("message", Dict.of("text", Str.of(text)));
        Span span = annotation.span();
        if (span == null) {
            return result;
        }
        String uri = URLEncoder.encode(annotation.path(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        Dict region = Dict.of("startLine", Int.of(span.line()))
                .with("startColumn", Int.of(span.column()))
                .with("endColumn", Int.of(Annotation.endColumn(span)));
        Dict location = Dict.of("artifactLocation", Dict.of("uri", Str.of(uri))).with("region", region);
        return result.with("locations", ListValue.of(Dict.of("physicalLocation", location)));
    }
}
