package dev.stackc.testing;

import dev.stackc.cli.Cli;
import dev.stackc.cli.report.Terminal;
import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command line in this process, in a folder of the test's own. */
public record Run(int status, String out, String err) {
    public static Run in(Path folder, String... arguments) {
        return with(folder, Map.of(), arguments);
    }

    public static Run with(Path folder, Map<String, String> environment, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                InputStream.nullInputStream(),
                folder,
                environment,
                "");
        int status = Cli.run(List.of(arguments), terminal);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The report of a run with {@code --format json}. */
    public Node json() {
        return JsonReader.read(SourceFile.of("report", out)).root();
    }

    /** Each diagnostic of a JSON report as "severity rule file:line:column message". */
    public List<String> diagnostics() {
        return json().get("diagnostics").items().stream()
                .map(each -> String.format(
                        "%s %s %s:%s:%s %s",
                        Stream.of("severity", "rule", "file", "line", "column", "message")
                                .map(key -> each.get(key).toValue().str())
                                .toArray()))
                .toList();
    }
}
