package dev.stackc.cli.report;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * The surroundings of one run, so that tests can give their own.
 *
 * @param ttys the numbers of the standard streams that are terminals, such as "012"; only the launcher can tell
 */
public record Terminal(
        PrintStream out,
        PrintStream err,
        InputStream in,
        Path workingDirectory,
        Map<String, String> environment,
        String ttys) {

    /** Whether somebody can answer a question. */
    public boolean isInteractive() {
        return ttys.contains("0") && ttys.contains("2");
    }

    public boolean showsProgress() {
        return ttys.contains("2") && !"dumb".equals(environment.get("TERM"));
    }

    public Paint outPaint() {
        return paint("1");
    }

    public Paint errPaint() {
        return paint("2");
    }

    private Paint paint(String stream) {
        return new Paint(ttys.contains(stream)
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM")));
    }
}
