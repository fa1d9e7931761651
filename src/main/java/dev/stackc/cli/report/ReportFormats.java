package dev.stackc.cli.report;

import java.util.List;

/** The values of {@code --format} that every command takes. */
public final class ReportFormats {
    public static final List<String> NAMES = List.of("text", "json", "github", "sarif", "junit");

    private ReportFormats() {}

    /** Whether the report must be alone on standard output. */
    static boolean isMachineReadable(String name) {
        return NAMES.indexOf(name) > 0;
    }

    static ReportFormat named(String name) {
        return switch (name) {
            case "json" -> new JsonFormat();
            case "github" -> new GithubFormat();
            case "sarif" -> new SarifFormat();
            case "junit" -> new JunitFormat();
            default -> new TextFormat();
        };
    }
}
