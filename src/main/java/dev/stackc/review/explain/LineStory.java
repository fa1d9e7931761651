package dev.stackc.review.explain;

import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.source.Fault;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Trail;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What wrote a line of output.
 *
 * @param line the output line
 * @param sources the template lines that wrote it, each as a span within the line
 * @param around the includes, macro calls, loops and branches around them, innermost first
 * @param variables those that the line read
 * @param deciding those that the steps around it read
 */
public record LineStory(
        Span line, List<Span> sources, List<Step> around, List<Setting> variables, List<Setting> deciding) {
    /** One tag that led to the line. */
    public record Step(Trail.Step kind, Span tag) {}

    /** The file is an output's path, with or without the folders that it is written to. Throws a fault for an unknown place. */
    public static LineStory of(Compiler compiler, Compilation compilation, String file, long number) {
        Artifact artifact = artifact(compilation, file);
        SourceFile content = artifact.content();
        if (number < 1 || number > content.lineCount()) {
            throw Fault.usage(artifact.path() + " has no line " + number)
                    .note(content.lineCount() == 0 ? "it is empty" : "its lines are 1 to " + content.lineCount());
        }
        Span line = content.lineSpan((int) number);
        SourceMap map = Objects.requireNonNull(content.map());
        Map<String, Span> sources = new LinkedHashMap<>();
        Map<Span, Step> around = new LinkedHashMap<>();
        Set<String> names = new LinkedHashSet<>();
        Readers readers = new Readers(compilation.trace());
        for (SourceMap.Segment segment : pieces(map, line)) {
            Provenance from = segment.from();
            int skipped = from.verbatim() ? Math.max(0, line.start() - segment.start()) : 0;
            Span source = from.span()
                    .file()
                    .span(from.span().start() + skipped, from.span().end())
                    .origin();
            sources.putIfAbsent(source.location(), source);
            names.addAll(from.reads());
            names.addAll(from.verbatim() ? List.of() : readers.within(from.span()));
            for (Trail trail = from.trail(); trail != null; trail = trail.outer()) {
                around.putIfAbsent(trail.span(), new Step(trail.step(), trail.span()));
            }
        }
        Set<String> deciding = new LinkedHashSet<>();
        for (Step step : around.values()) {
            for (Span tag : step.kind() == Trail.Step.BRANCH ? readers.armsUpTo(step.tag()) : List.of(step.tag())) {
                deciding.addAll(readers.within(tag));
            }
        }
        deciding.removeAll(names);
        VariableSettings settings = new VariableSettings(compiler, compilation.target(), artifact.path());
        return new LineStory(
                line,
                List.copyOf(sources.values()),
                List.copyOf(around.values()),
                names.stream().map(settings::of).toList(),
                deciding.stream().map(settings::of).toList());
    }

    /** The segments of a line, without those that only indent it, unless it holds nothing else. */
    private static List<SourceMap.Segment> pieces(SourceMap map, Span line) {
        List<SourceMap.Segment> all = map.between(line.start(), Math.max(line.end(), line.start() + 1));
        List<SourceMap.Segment> pieces = all.stream()
                .filter(segment -> !segment.from().verbatim()
                        || !line.file()
                                .span(Math.max(line.start(), segment.start()), Math.min(line.end(), segment.end()))
                                .text()
                                .isBlank())
                .toList();
        return pieces.isEmpty() ? all : pieces;
    }

    private static Artifact artifact(Compilation compilation, String file) {
        String folder = compilation.target().name() + "/";
        int inFolder = file.indexOf(folder);
        Artifact artifact = compilation.artifact(file);
        artifact = artifact != null || inFolder < 0
                ? artifact
                : compilation.artifact(file.substring(inFolder + folder.length()));
        if (artifact != null) {
            return artifact;
        }
        List<String> paths =
                compilation.artifacts().stream().map(Artifact::path).toList();
        throw Fault.usage(compilation.target().name() + " has no output \"" + file + "\"")
                .note(Spelling.hint(file, paths))
                .note("its outputs are " + String.join(", ", paths));
    }
}
