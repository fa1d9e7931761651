package dev.stackc.cli.command.review;

import dev.stackc.cli.report.Paint;
import dev.stackc.cli.report.Terminal;
import dev.stackc.explore.Explorer;
import dev.stackc.project.Target;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Shows on a terminal how far {@code explore} is with the target that is reported next. */
final class ProgressLine implements Explorer.Progress {
    private static final String ERASE_LINE = "\r\033[K";

    private final Terminal terminal;
    private final Deque<Target> unreported;

    ProgressLine(Terminal terminal, List<Target> targets) {
        this.terminal = terminal;
        this.unreported = new ArrayDeque<>(targets);
    }

    @Override
    public synchronized void advance(Target target, int done, int total) {
        if (terminal.showsProgress() && target.equals(unreported.peek())) {
            terminal.err().print(ERASE_LINE + Paint.printable(target.name()) + ": " + done + " of " + total);
        }
    }

    /** Clears the line for a target's report, and keeps it clear until that is printed. */
    synchronized void finish(Runnable report) {
        if (terminal.showsProgress()) {
            terminal.err().print(ERASE_LINE);
        }
        report.run();
        unreported.remove();
    }
}
