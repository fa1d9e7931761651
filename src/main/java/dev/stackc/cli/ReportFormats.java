package dev.stackc.cli;

import java.util.List;

/** The values of {@code --format} that every command takes. */
final class ReportFormats {
    static final List<String> NAMES = List.of("text", "json");

    private ReportFormats() {}

    /** Whether the report must be alone on standard output. */
    static boolean isMachineReadable(String name) {
        return name.equals("json");
    }

    static ReportFormat named(String name) {
        return name.equals("json") ? new JsonFormat() : new TextFormat();
    }
}
