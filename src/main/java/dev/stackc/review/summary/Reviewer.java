package dev.stackc.review.summary;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Placement;
import dev.stackc.compiler.Request;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Target;
import dev.stackc.review.access.WiderAccess;
import dev.stackc.review.base.Base;
import dev.stackc.review.base.RevisionBase;
import dev.stackc.review.cause.Cause;
import dev.stackc.review.cause.EditTrials;
import dev.stackc.review.cause.SourceEdits;
import dev.stackc.review.cause.TargetCauses;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.PropertyChange;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.estate.EstateChecks;
import dev.stackc.review.estate.ExportsInUse;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a review, one target at a time. */
public final class Reviewer {
    private static final String NO_SOURCES =
            "Golden files have no sources, so causes are the lines that write a change, and every fault is listed. Compare with a revision to see the edits and only the new faults.";
    private static final String BLIND =
            "golden/ holds only outputs here, so changes of parameters, environments, attached files and modes cannot show.";

    private final Compiler compiler;
    private final Base base;
    private final @Nullable EditTrials trials;
    private final Withheld withheld = new Withheld();
    private final GatheredItems items = new GatheredItems();
    private final List<Review.Reviewed> targets = new ArrayList<>();
    private final List<ComparedTarget> compared = new ArrayList<>();
    private final NewFaults faults = new NewFaults();
    private final EstateChecks estate;
    private final ExportsInUse exports;
    private final Set<String> notes = new LinkedHashSet<>();

    public Reviewer(Compiler compiler, Options options, Base base) {
        this.compiler = compiler;
        this.base = base;
        this.estate = new EstateChecks(compiler);
        this.exports = new ExportsInUse(compiler);
        if (base instanceof RevisionBase revision) {
            Compiler earlier = revision.compiler();
            trials = new EditTrials(
                    compiler.root(),
                    options,
                    new SourceEdits(earlier == null ? null : earlier.sandbox(), compiler.sandbox()));
        } else {
            trials = null;
            notes.add(NO_SOURCES);
        }
    }

    /** Takes a compilation with stand-ins and validation. One that is invalid is still compared, if it renders. */
    public void add(Compilation compilation) {
        String name = compilation.target().name();
        List<Diagnostic> found = new ArrayList<>(compilation.diagnostics());
        Compilation earlier = earlier(name, !found.isEmpty());
        Compilation rendered = compilation.failed()
                ? compiler.compile(compilation.target(), Request.STAND_INS.withoutValidation())
                : compilation;
        // What keeps a target from rendering must be told, however old it is.
        faults.add(found, rendered.failed() || earlier == null ? List.of() : earlier.diagnostics());
        estate.add(compilation);
        if (rendered.failed()) {
            targets.add(new Review.Reviewed(
                    name, Review.Reviewed.NOT_COMPARED, "it does not render, so what it changes is not known"));
            return;
        }
        attempt(name, () -> {
            Base.Comparison comparison = base.compare(compilation);
            faults.add(
                    Placement.place(
                            compilation.target(), comparison.diff().merged().warnings()),
                    List.of());
            faults.add(
                    comparison.isChange()
                            ? exports.check(compilation, comparison.before(), comparison.after())
                            : List.of(),
                    List.of());
            record(
                    comparison,
                    Stream.of(compilation, earlier).filter(Objects::nonNull).toList());
        });
    }

    /** Takes one of the base's targets that the project no longer has. */
    public void addRemoved(String name) {
        attempt(name, () -> record(base.removal(name), List.of()));
    }

    private @Nullable Compilation earlier(String name, boolean validated) {
        return base instanceof RevisionBase revision
                ? revision.compile(name, validated ? Request.STAND_INS : Request.STAND_INS.withoutValidation())
                : null;
    }

    private void attempt(String name, Runnable comparing) {
        List<Diagnostic> stopped = Guard.run(null, comparing);
        if (!stopped.isEmpty()) {
            targets.add(new Review.Reviewed(
                    name, Review.Reviewed.NOT_COMPARED, stopped.get(0).message()));
            faults.addObstacles(name, stopped);
        }
    }

    /** The base is checked as a whole only where there is a fault to look for in it. */
    private void checkBetweenTargets() {
        List<Diagnostic> found = estate.finish();
        List<Diagnostic> old = new ArrayList<>();
        Compiler earlier = base instanceof RevisionBase revision ? revision.compiler() : null;
        if (!found.isEmpty() && earlier != null) {
            EstateChecks before = new EstateChecks(earlier);
            earlier.compileAll(earlier.project().targets(), Request.STAND_INS.withoutValidation(), before::add);
            old.addAll(before.finish());
        }
        faults.add(found, old);
    }

    private void record(Base.Comparison comparison, List<Compilation> sides) {
        String name = comparison.target();
        withheld.add(comparison.before());
        withheld.add(comparison.after());
        if (comparison.blind()) {
            notes.add(BLIND);
        }
        if (comparison.isChange()) {
            compared.add(changes(comparison, sides));
        }
        String kept = comparison.isChange() ? "changed" : "unchanged";
        targets.add(new Review.Reviewed(name, comparison.status().equals("kept") ? kept : comparison.status(), ""));
    }

    private ComparedTarget changes(Base.Comparison comparison, List<Compilation> sides) {
        String name = comparison.target();
        TargetState before = comparison.before();
        TargetState after = comparison.after();
        TargetCauses causes = new TargetCauses(before, after, trials, sides);
        boolean kept = comparison.status().equals("kept");
        List<Cause> whole = kept ? List.of() : wholeTarget(comparison, sides);
        ComparedTarget result = new ComparedTarget(comparison, new HashMap<>(), new HashMap<>(), new LinkedHashMap<>());
        comparison.diff().stacks().forEach((path, diff) -> {
            boolean renamed = before.stacks().size() == 1 && after.stacks().size() == 1;
            WiderAccess access = WiderAccess.between(
                    renamed
                            ? before.stacks().values().iterator().next()
                            : before.stacks().get(path),
                    after.stacks().get(path));
            for (Change change : diff.changes()) {
                result.items().put(change, items.add(name, change, access, known -> {
                    List<Cause> own = kept ? causes.of(change, known) : whole;
                    if (change.properties().stream().anyMatch(PropertyChange::masked)) {
                        own.forEach(cause -> withheld.add(cause.line()));
                    }
                    return own;
                }));
            }
        });
        comparison.diff().others().forEach((path, unified) -> {
            Change.Action action = !before.files().containsKey(path)
                    ? Change.Action.ADDED
                    : after.files().containsKey(path) ? Change.Action.CHANGED : Change.Action.REMOVED;
            result.fileItems().put(path, items.addFile(name, path, action, unified, known -> {
                List<Cause> own = kept ? causes.ofFile(path, known) : whole;
                return own.isEmpty() ? declaration(path, sides) : own;
            }));
        });
        for (String path : after.files().keySet()) {
            if (!causes.editsOf(path).edits().isEmpty()) {
                result.outputs().put(path, causes.editsOf(path));
            }
        }
        return result;
    }

    /** A target comes or goes by its entry in the project file. */
    private List<Cause> wholeTarget(Base.Comparison comparison, List<Compilation> sides) {
        Compilation side = sides.isEmpty() ? earlier(comparison.target(), false) : sides.get(0);
        if (side == null) {
            return List.of();
        }
        Target target = side.target();
        List<ScalarNode> files =
                target.environment() == null ? List.of() : target.environment().vars();
        Span key =
                (files.isEmpty() ? target.stack().key() : files.get(0)).span().origin();
        return List.of(Cause.at(sides.isEmpty() ? Cause.Role.DELETED : Cause.Role.WRITTEN, key));
    }

    /** For a file that comes, goes or changes its mode while its template stays as it was. */
    private static List<Cause> declaration(String path, List<Compilation> sides) {
        return sides.stream()
                .flatMap(side -> side.target().stack().files().stream())
                .filter(file -> file.path().equals(path))
                .limit(1)
                .map(file -> Cause.at(Cause.Role.WRITTEN, file.template().span().origin()))
                .toList();
    }

    /** The function writes a change's values as the lines of a diff. */
    public Review finish(String baseName, Function<Change, String> describe) {
        checkBetweenTargets();
        List<Review.Reviewed> safe = targets.stream()
                .map(each -> new Review.Reviewed(each.name(), each.status(), withheld.text(each.problem())))
                .toList();
        return new Review(
                baseName,
                trials != null,
                safe,
                items.finish(withheld, describe),
                faults.findings(withheld),
                faults.oldCount(),
                List.copyOf(notes));
    }

    /** The faults that are new, and what kept a target from being compared. */
    public List<Diagnostic> diagnostics() {
        return faults.reported().stream().map(withheld::masked).toList();
    }

    public List<ComparedTarget> compared() {
        return compared;
    }

    public Withheld withheld() {
        return withheld;
    }
}
