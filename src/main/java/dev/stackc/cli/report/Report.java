package dev.stackc.cli.report;

import dev.stackc.check.suite.Rules;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Redactor;
import dev.stackc.compiler.SingleFile;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.InternalBug;
import dev.stackc.source.Resources;
import dev.stackc.source.WrongUsage;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the outcome of a command, prints it in the chosen format, and decides the exit status. */
public final class Report {
    public static final int FINE = 0;
    public static final int FAILED = 1;
    public static final int CANNOT_RUN = 2;

    private final Terminal terminal;
    private final String format;
    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> subjects = new LinkedHashSet<>();
    private final Dict fields = new Dict();
    private final Redactor redactor = new Redactor();
    private String command = "";
    private boolean strict;
    private int projectVersion = 2;
    private int status = FINE;

    /** A diagnostic, with any further fields for its JSON object. */
    public record Entry(Diagnostic diagnostic, Dict extra) {}

    public Report(Terminal terminal, String format) {
        this.terminal = terminal;
        this.format = format;
    }

    public void begin(String name, boolean failOnWarnings) {
        command = name;
        strict = failOnWarnings;
    }

    /** The value of {@code --format}. */
    public String format() {
        return format;
    }

    /** Whether standard output is the command's to write; otherwise it is kept for one report. */
    public boolean isText() {
        return !ReportFormats.isMachineReadable(format);
    }

    /** Writes a result to standard output, unless that is kept for a report. */
    public void print(String text) {
        printExactly(LogCommands.inText(text));
    }

    /** As {@link #print}, for a result that is a file's content and no report, of which no character may change. */
    public void printExactly(String text) {
        if (isText()) {
            terminal.out().print(text);
        }
    }

    /** Writes the file of {@code -o}. One that names this run's own output is added to it, wherever that leads. */
    public void write(Path file, byte[] bytes, boolean secret) {
        String stream = SingleFile.descriptor(file);
        if ("1".equals(stream) || "2".equals(stream)) {
            ("1".equals(stream) ? terminal.out() : terminal.err()).write(bytes, 0, bytes.length);
        } else {
            SingleFile.write(file, bytes, secret);
        }
    }

    /** Every diagnostic and line of progress passes it, so a command adds each secret before others can quote it. */
    public Redactor redactor() {
        return redactor;
    }

    /** Writes a line of progress to standard error. */
    public void progress(String line) {
        terminal.err().print(LogCommands.inText(Paint.printable(redactor.apply(line))) + "\n");
    }

    /** Sets a top-level field of the JSON report. */
    public void field(String name, Value value) {
        fields.put(name, value);
    }

    /** Names a target or file that was looked at, for formats that list the passes too. */
    public void subject(String name) {
        subjects.add(name);
    }

    public void add(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            add(diagnostic, new Dict());
        }
    }

    public void add(Diagnostic diagnostic, Dict extra) {
        entries.add(new Entry(
                diagnostic.span() == null
                        ? diagnostic
                        : diagnostic.at(diagnostic.span().origin()),
                extra));
        if (diagnostic.is(WrongUsage.RULE) || diagnostic.is(InternalBug.RULE) || diagnostic.is(FileUnwritable.RULE)) {
            exitWith(CANNOT_RUN);
        } else if (fails(diagnostic)) {
            exitWith(FAILED);
        }
    }

    /** Adds a target's diagnostics, and returns whether they let it pass. */
    public boolean accept(Compilation compilation) {
        subject(compilation.target().name());
        add(compilation.diagnostics());
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            if (fails(diagnostic)) {
                return false;
            }
        }
        return true;
    }

    /** Runs a step of one target, and returns whether it finished; what stopped it is reported under that target. */
    public boolean attempt(String target, Runnable step) {
        List<Diagnostic> stopped = Guard.run(null, step);
        addFor(target, stopped);
        return stopped.isEmpty();
    }

    public void addFor(String target, List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            add(diagnostic.inTarget(target), new Dict());
        }
    }

    public boolean fails(Diagnostic diagnostic) {
        return diagnostic.isError() || (strict && (projectVersion > 1 || Rules.failsVersionOne(diagnostic)));
    }

    /** Tells the report the format of the project, which decides the warnings that fail {@code --strict}. */
    public void projectVersion(int version) {
        projectVersion = version;
    }

    /** Raises the exit status; it never falls. */
    public void exitWith(int atLeast) {
        status = Math.max(status, atLeast);
    }

    public String command() {
        return command;
    }

    public int status() {
        return status;
    }

    public List<Entry> entries() {
        return entries;
    }

    Set<String> subjects() {
        return subjects;
    }

    Dict fields() {
        return fields;
    }

    public int finish() {
        for (int i = 0; i < entries.size(); i++) {
            entries.set(
                    i,
                    new Entry(
                            redactor.apply(entries.get(i).diagnostic()),
                            entries.get(i).extra()));
        }
        ReportFormats.named(format).write(this, terminal);
        // A result that did not arrive, as on a full disk or a closed pipe, is no success.
        if (terminal.out().checkError()) {
            terminal.err().print("stackc: cannot write to standard output\n");
            return CANNOT_RUN;
        }
        return status;
    }

    /** The release of stackc that makes the report. */
    public static String version() {
        return Resources.text(Report.class, "version.txt").strip();
    }
}
