package dev.stackc.scaffold;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.SingleFile;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.MapNode;
import dev.stackc.project.Project;
import dev.stackc.review.golden.DeploymentRecord;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a project to version 2. */
public final class ProjectUpgrade {
    private ProjectUpgrade() {}

    /**
     * What a migration did.
     *
     * @param written the files, as seen from the project's folder; none where the project had version 2 already
     * @param warnings those that the project has, which from now on all fail {@code --strict}
     */
    public record Result(List<String> written, List<Diagnostic> warnings) {}

    /** Throws a fault, and changes nothing, unless the project checks clean. */
    public static Result migrate(Compiler compiler, @Nullable String name) {
        Project project = compiler.project();
        if (project.version() >= 2) {
            return new Result(List.of(), List.of());
        }
        String upgraded = text(project.file(), name != null ? name : nameFor(compiler.root()));
        GoldenFolder golden = new GoldenFolder(compiler, 2);
        List<Diagnostic> errors = new ArrayList<>();
        List<Diagnostic> warnings = new ArrayList<>();
        compiler.compileAll(project.targets(), Request.STAND_INS, compilation -> {
            compilation.diagnostics().forEach(diagnostic -> (diagnostic.isError() ? errors : warnings).add(diagnostic));
            for (GoldenFolder.Difference difference :
                    compilation.failed() ? List.<GoldenFolder.Difference>of() : golden.compare(compilation)) {
                if (!difference.path().startsWith(DeploymentRecord.FOLDER)) {
                    errors.add(difference
                            .diagnostic()
                            .inTarget(compilation.target().name()));
                }
            }
        });
        errors.addAll(golden.staleFolders(project));
        if (!errors.isEmpty()) {
            throw new Fault(errors).note("migrate changed nothing; it needs a project that passes stackc check");
        }
        List<String> written = new ArrayList<>();
        compiler.compileAll(project.targets(), Request.STAND_INS.withoutValidation(), compilation -> {
            golden.update(compilation).forEach(file -> written.add(file.name()));
        });
        // Last, so that a run that is cut short can be repeated.
        SingleFile.write(compiler.root().resolve(Project.FILE_NAME), upgraded.getBytes(StandardCharsets.UTF_8), false);
        written.add(Project.FILE_NAME);
        return new Result(written, warnings);
    }

    /** A folder's name, in the characters that both clouds take in a tag. */
    public static String nameFor(Path folder) {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                .replaceAll("[^A-Za-z0-9_.-]+", "-");
        return name.substring(0, Math.min(name.length(), 60));
    }

    /** The project file with version 2 and, unless it has one, a name. Every other byte stays. */
    public static String text(SourceFile file, String name) {
        MapNode root = (MapNode) Document.parse(file).root();
        MapNode.Entry version = root.entry("version");
        MapNode.Entry named = root.entry("name");
        Span first = (version != null ? version : root.entries().get(0)).key().span();
        String text = file.text();
        boolean flow = root.span().text().startsWith("{");
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        String indent = text.substring(file.lineSpan(first.line()).start(), first.start())
                .replaceAll("[^ ]", "");
        String next = flow ? ", " : lineEnd + indent;
        String quote = flow ? "\"" : "";
        boolean plain = !flow
                && name.matches("[A-Za-z][\\w.-]*")
                && Document.parse(SourceFile.of("name", name)).root().string() != null;
        String nameEntry = named != null
                ? ""
                : next + quote + "name" + quote + ": " + (plain ? name : JsonWriter.compact(Str.of(name)));
        if (version == null) {
            int at = flow ? first.start() : beforeComments(file, first.line()) + indent.length();
            return text.substring(0, at) + quote + "version" + quote + ": 2" + nameEntry
                    + (flow ? next : lineEnd + next) + text.substring(at);
        }
        Span number = version.value().span();
        int end = flow ? number.end() : file.lineSpan(number.line()).end();
        return text.substring(0, number.start())
                + (number.start() == number.end() ? " 2" : "2")
                + text.substring(number.end(), end)
                + nameEntry
                + text.substring(end);
    }

    /** The start of a line, or of the comments that stand right above it and so belong to it. Those that open the file stay first. */
    private static int beforeComments(SourceFile file, int line) {
        int first = line;
        while (first > 1 && file.lineSpan(first - 1).stripped().text().startsWith("#")) {
            first--;
        }
        Span start = file.lineSpan(first == 1 ? line : first);
        return start.stripped().start()
                - (start.text().length() - start.text().stripLeading().length());
    }
}
