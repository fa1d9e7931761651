package dev.stackc.compiler;

import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.TargetFileLookup;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.PlaybookRun;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.playbook.rule.PlaybookUnknown;
import dev.stackc.playbook.state.WrittenFile;
import dev.stackc.project.AnsibleSource;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns what a playbook wrote into a target's artifacts. */
final class PlaybookOutputs {
    private static final List<Kind> FOR_CLOUDS =
            List.of(Kind.HEAT, Kind.HEAT_ENVIRONMENT, Kind.CLOUDFORMATION, Kind.CLOUD_CONFIG, Kind.USER_DATA);

    private PlaybookOutputs() {}

    static void add(PlaybookRun run, TargetFileLookup files, Budget budget, List<Artifact> artifacts) {
        for (WrittenFile file : budget.passed() == null ? run.files() : List.<WrittenFile>of()) {
            SourceFile content = file.content();
            budget.spendOnOutput(content.text().length());
            TargetCompiler.requireEncodable(content);
            files.addOutput(content, file.folder());
            // The commonest file called hosts is no inventory.
            Kind kind = content.name().endsWith("/etc/hosts")
                    ? Kind.TEXT
                    : KindDetection.detect(content.name(), content.text());
            artifacts.add(new Artifact(content, kind, file.mode(), file.secret()));
        }
    }

    /** The run's errors. The last of those about an unknown ends with a variable file that would settle them all. */
    static List<Diagnostic> diagnostics(PlaybookRun run, AnsibleSource source) {
        List<Diagnostic> diagnostics = new ArrayList<>(run.errors());
        for (int i = diagnostics.size() - 1; i >= 0 && run.toFillIn().truthy(); i--) {
            Diagnostic last = diagnostics.get(i);
            if (last.is(PlaybookUnknown.RULE)) {
                List<String> notes = new ArrayList<>(last.notes());
                if (source.only().isEmpty()) {
                    notes.add("or list the outputs that you want under the stack's only");
                }
                notes.add("to fill in and list under the stack's vars: " + JsonWriter.compact(run.toFillIn()));
                diagnostics.set(i, last.withNotes(notes));
                break;
            }
        }
        for (ScalarNode pattern :
                diagnostics.isEmpty() && run.files().isEmpty() ? source.only() : List.<ScalarNode>of()) {
            diagnostics.add(Diagnostic.of(PlaybookLeftOut.RULE, pattern.span(), "no output matches this pattern")
                    .note("an output is named HOST/DEST, without the leading slash of DEST"));
        }
        return diagnostics;
    }

    /**
     * A play writes every program's files, and a name such as {@code x.ini} says little of their dialect. So a fault in a
     * file that is neither a stack nor user data is a warning.
     */
    static List<Diagnostic> softened(List<Diagnostic> findings, List<Artifact> artifacts) {
        Set<SourceFile> plain = new HashSet<>();
        for (Artifact artifact : findings.isEmpty() ? List.<Artifact>of() : artifacts) {
            if (!FOR_CLOUDS.contains(artifact.kind())) {
                plain.add(artifact.content());
            }
        }
        List<Diagnostic> softened = new ArrayList<>();
        for (Diagnostic finding : findings) {
            boolean soft =
                    finding.span() != null && plain.contains(finding.span().file()) && !finding.is(PastLimit.RULE);
            softened.add(soft ? finding.withSeverity(Severity.WARNING) : finding);
        }
        return softened;
    }
}
