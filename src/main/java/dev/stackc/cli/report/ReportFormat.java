package dev.stackc.cli.report;

/** One way to print a finished report. */
interface ReportFormat {
    void write(Report report, Terminal terminal);
}
