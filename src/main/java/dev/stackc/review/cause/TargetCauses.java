package dev.stackc.review.cause;

import dev.stackc.compiler.Compilation;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.explain.Readers;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.Trail;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The causes of one target's changes. It takes the output lines that differ at a change's place, follows the source map
 * to the text, values, variables and tags that wrote them, and keeps those that were edited.
 */
public final class TargetCauses {
    /** Where no edit is known, more places than this say nothing. */
    private static final int FEW = 3;

    private final TargetState before;
    private final TargetState after;
    private final @Nullable SourceEdits edits;
    private final @Nullable VariableEdits variables;
    private final @Nullable EditTrials trials;
    private final List<Compilation> sides;
    private final List<Readers> readers;
    private final Map<String, LineEdits> outputs = new HashMap<>();
    private final Map<Span, List<Cause>> ofPlaces = new HashMap<>();
    private @Nullable Map<String, List<Cause>> effects;

    /**
     * @param trials null where the base has no sources, as golden files have none
     * @param sides the target's compilations, the later first
     */
    public TargetCauses(TargetState before, TargetState after, @Nullable EditTrials trials, List<Compilation> sides) {
        this.before = before;
        this.after = after;
        this.trials = trials;
        this.sides = sides;
        this.edits = trials == null ? null : trials.edits();
        this.variables = edits == null ? null : new VariableEdits(edits, sides);
        this.readers = sides.stream().map(side -> new Readers(side.trace())).toList();
    }

    public LineEdits editsOf(String output) {
        return outputs.computeIfAbsent(
                output,
                path -> LineEdits.between(
                        before.files().get(path), after.files().get(path)));
    }

    /**
     * The edits that the source map leads to. For a part of the change that it does not explain, they are found by trial.
     *
     * @param known the causes that the same change has in other targets, which spare the trials if they hold here too
     */
    public List<Cause> of(Change change, Collection<Cause> known) {
        List<List<Cause>> parts = new ArrayList<>();
        change.properties()
                .forEach(property -> parts.add(property.follows() == null ? at(property.place()) : List.of()));
        if (parts.isEmpty()) {
            // What comes or goes as a whole is explained by its first line, if that is.
            List<Cause> first = at(change.span().file().lineSpan(change.span().line()));
            parts.add(first.isEmpty() ? at(change.span()) : first);
        }
        Set<Cause> causes = new LinkedHashSet<>();
        parts.forEach(causes::addAll);
        if (parts.contains(List.<Cause>of())) {
            causes.addAll(byTrial(EditTrials.subject(change), known));
        }
        return causes.isEmpty()
                ? List.of(Cause.at(Cause.Role.WRITTEN, change.span().origin()))
                : List.copyOf(causes);
    }

    /** The same for all that differs in an output; empty where nothing is found. */
    public List<Cause> ofFile(String path, Collection<Cause> known) {
        List<List<Cause>> parts = editsOf(path).edits().stream()
                .map(edit -> behind(path, edit, null, false))
                .toList();
        Set<Cause> causes = new LinkedHashSet<>();
        parts.forEach(causes::addAll);
        if (parts.isEmpty() || parts.contains(List.<Cause>of())) {
            causes.addAll(byTrial(path, known));
        }
        return List.copyOf(causes);
    }

    private List<Cause> byTrial(String subject, Collection<Cause> known) {
        if (trials == null || sides.isEmpty()) {
            return List.of();
        }
        Set<Path> read = sides.get(0).filesRead().files();
        if (!known.isEmpty()
                && known.stream()
                        .map(cause -> cause.line().file().path())
                        .allMatch(path -> path != null && read.contains(path.normalize()))) {
            return List.copyOf(known);
        }
        if (effects == null) {
            effects = trials.effects(sides.get(0));
        }
        return effects.getOrDefault(subject, List.of());
    }

    private List<Cause> at(Span place) {
        return ofPlaces.computeIfAbsent(place, key -> {
            for (Span step = place; step != null; step = step.producer()) {
                String path = step.file().name();
                boolean earlier = step.file().equals(before.files().get(path));
                if (earlier || step.file().equals(after.files().get(path))) {
                    return inOutput(path, step, earlier);
                }
            }
            return edits == null ? List.of(Cause.at(Cause.Role.WRITTEN, place.origin())) : edited(place.origin());
        });
    }

    private List<Cause> inOutput(String path, Span place, boolean earlier) {
        Set<Cause> causes = new LinkedHashSet<>();
        int last = place.file().line(Math.max(place.start(), place.stripped().end() - 1));
        for (LineEdits.Edit edit : editsOf(path).touching(place.line(), last, earlier)) {
            causes.addAll(behind(path, edit, place, earlier));
        }
        return List.copyOf(causes);
    }

    /** The lines of an edit on one side, as far as they are at the place; failing that, its lines on the other side. */
    private List<Cause> behind(String path, LineEdits.Edit edit, @Nullable Span place, boolean earlier) {
        SourceFile file = (earlier ? before : after).files().get(path);
        Set<Cause> causes = new LinkedHashSet<>();
        if (file != null && edit.from(earlier) < edit.to(earlier)) {
            Span lines = file.lineSpan(edit.from(earlier)).to(file.lineSpan(edit.to(earlier) - 1));
            causes.addAll(writers(
                    place == null
                            ? lines
                            : file.span(Math.max(lines.start(), place.start()), Math.min(lines.end(), place.end()))));
        }
        SourceFile other = (earlier ? after : before).files().get(path);
        if (causes.isEmpty() && other != null && edit.from(!earlier) < edit.to(!earlier)) {
            causes.addAll(writers(other.lineSpan(edit.from(!earlier)).to(other.lineSpan(edit.to(!earlier) - 1))));
        }
        return List.copyOf(causes);
    }

    private List<Cause> writers(Span range) {
        SourceMap map = range.file().map();
        Set<Cause> causes = new LinkedHashSet<>();
        Set<Span> tags = new LinkedHashSet<>();
        for (SourceMap.Segment segment :
                map == null ? List.<SourceMap.Segment>of() : map.between(range.start(), range.end())) {
            Provenance from = segment.from();
            Span piece =
                    range.file().span(Math.max(range.start(), segment.start()), Math.min(range.end(), segment.end()));
            if (!from.verbatim() || !piece.text().isBlank()) {
                causes.addAll(ofPiece(
                        from.verbatim()
                                ? piece.stripped().origin()
                                : from.span().origin(),
                        from));
                for (Trail trail = from.trail(); trail != null; trail = trail.outer()) {
                    tags.add(trail.span());
                }
            }
        }
        if (edits == null) {
            return causes.isEmpty() && map != null
                    ? List.of(Cause.at(Cause.Role.WRITTEN, range.stripped().origin()))
                    : causes.stream().limit(FEW).toList();
        }
        for (Span tag : causes.isEmpty() ? tags : Set.<Span>of()) {
            readers.stream()
                    .flatMap(side -> side.armsUpTo(tag).stream())
                    .distinct()
                    .forEach(arm -> causes.addAll(expression(arm)));
        }
        return List.copyOf(causes);
    }

    private List<Cause> ofPiece(Span written, Provenance from) {
        Span value = from.value() == null ? null : from.value().origin();
        if (edits == null) {
            return value == null || value.file().path() == null
                    ? List.of()
                    : List.of(Cause.at(Cause.Role.WRITTEN, value));
        }
        List<Cause> ofValue = value == null ? List.of() : edits.within(value);
        return !ofValue.isEmpty() ? ofValue : from.verbatim() ? edits.within(written) : expression(from.span());
    }

    /** The edits of an expression, of the {@code set} tags that feed it, and of the variables that they read. */
    private List<Cause> expression(Span tag) {
        List<Cause> causes = new ArrayList<>(edited(tag.origin()));
        if (variables != null) {
            readers.stream()
                    .flatMap(side -> side.within(tag).stream())
                    .distinct()
                    .forEach(name -> causes.addAll(variables.of(name)));
        }
        return causes;
    }

    private List<Cause> edited(Span written) {
        return edits == null || variables == null
                ? List.of()
                : Stream.concat(edits.within(written).stream(), variables.readWithin(written).stream())
                        .distinct()
                        .toList();
    }
}
