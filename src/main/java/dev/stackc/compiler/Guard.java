package dev.stackc.compiler;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.InternalBug;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Turns whatever ends a piece of work into diagnostics, so that one target or file stops no other. */
public final class Guard {
    private Guard() {}

    /** The diagnostics of what the work threw, placed at {@code near} if they have no place; empty if it finished. */
    public static List<Diagnostic> run(@Nullable Span near, Runnable work) {
        try {
            work.run();
            return List.of();
        } catch (Fault fault) {
            return fault.orAt(near).diagnostics();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (StackOverflowError | OutOfMemoryError exhausted) {
            return Limit.exhausted(exhausted).orAt(near).diagnostics();
        } catch (RuntimeException | LinkageError bug) {
            return List.of(internal(bug, near));
        }
    }

    private static Diagnostic internal(Throwable bug, @Nullable Span near) {
        Diagnostic diagnostic = Diagnostic.of(InternalBug.RULE, near, "a bug in stackc: " + bug);
        int shown = 0;
        for (StackTraceElement frame : bug.getStackTrace()) {
            if (frame.getClassName().startsWith("dev.stackc.") && shown++ < 3) {
                diagnostic = diagnostic.note("at " + frame);
            }
        }
        return diagnostic.note("please report it, with the input if you can share it");
    }
}
