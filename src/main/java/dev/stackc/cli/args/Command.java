package dev.stackc.cli.args;

import dev.stackc.cli.report.Report;
import java.util.List;

/** One subcommand. */
public interface Command {
    /** One line for {@code --help}. */
    String summary();

    void declare(Declaration declaration);

    /** Does the work, and tells the report about it. A fault that it throws is reported too. */
    void run(Invocation invocation, Report report);

    /** Values of {@code --format} beside the report formats. With one of them, diagnostics are printed as text. */
    default List<String> ownFormats() {
        return List.of();
    }
}
