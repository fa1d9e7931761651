package dev.stackc.cli.command;

import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.SingleFile;
import dev.stackc.review.baseline.Baseline;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileStore;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Wording;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code --baseline} and {@code --update-baseline} add to {@code check}. */
final class BaselineOption {
    private final Path path;
    private final boolean updating;
    private final @Nullable SourceFile file;
    private final Baseline baseline;

    BaselineOption(Invocation invocation, Compiler compiler) {
        String typed = invocation.option("--baseline");
        if (typed == null) {
            throw Fault.usage("--update-baseline needs --baseline FILE");
        }
        this.updating = invocation.flag("--update-baseline");
        this.path = updating ? compiler.writable(invocation.path(typed)) : compiler.readable(invocation.path(typed));
        Sources sources =
                new Sources(compiler.root(), compiler.sandbox().sources().store());
        boolean absent = sources.entry(path) == FileStore.Entry.ABSENT;
        if (absent && !updating) {
            throw FileUnreadable.RULE
                    .fault("cannot read " + typed + ": no such file")
                    .note("--update-baseline writes it");
        }
        this.file = absent ? null : sources.read(path);
        this.baseline = new Baseline(compiler.project(), file, updating);
    }

    Compilation sift(Compilation compilation) {
        return compilation.withDiagnostics(baseline.sift(compilation));
    }

    List<Diagnostic> sift(List<Diagnostic> betweenTargets) {
        return baseline.sift(betweenTargets);
    }

    /** After the last target. */
    void finish(Report report) {
        String findings = Wording.count(baseline.heldBack(), "finding");
        report.field("baseline", Dict.of("held_back", Int.of(baseline.heldBack())));
        if (!updating) {
            report.add(baseline.stale());
            report.print("the baseline holds back " + findings + "\n");
            return;
        }
        String text = baseline.updatedText();
        if (file == null || !file.text().equals(text)) {
            SingleFile.write(path, text.getBytes(StandardCharsets.UTF_8), false);
        }
        report.print("the baseline records " + findings + " of this run\n");
    }
}
