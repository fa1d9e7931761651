package dev.stackc.review.estate;

import dev.stackc.check.estate.EstateExportInUse;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Placement;
import dev.stackc.project.Target;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.diff.TargetState;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the exports that a change drops or alters while another target imports them. */
public final class ExportsInUse {
    private final Compiler compiler;
    private final Estate estate;

    public ExportsInUse(Compiler compiler) {
        this.compiler = compiler;
        this.estate = new Estate(compiler, List.of());
    }

    /** For one target, before and after a change. */
    public List<Diagnostic> check(Compilation compilation, TargetState from, TargetState to) {
        Collection<StackInputs> before = from.stacks().values();
        Collection<StackInputs> after = to.stacks().values();
        Map<String, Exchange.Export> earlier = Exchange.of(before).exports();
        if (earlier.isEmpty()) {
            return List.of();
        }
        Exchange now = Exchange.of(after);
        Set<String> replaced = before.size() != 1 || after.size() != 1
                ? Set.of()
                : StackDiff.between(before.iterator().next(), after.iterator().next()).changes().stream()
                        .filter(change -> change.isResource() && change.action() == Change.Action.REPLACED)
                        .map(Change::name)
                        .collect(Collectors.toSet());
        List<Diagnostic> found = new ArrayList<>();
        earlier.forEach((name, old) -> {
            Exchange.Export export = now.exports().get(name);
            if (export == null
                    ? now.whole()
                    : !export.value().equals(old.value()) || !Collections.disjoint(export.identified(), replaced)) {
                found.addAll(importers(compilation, name, export));
            }
        });
        return Placement.place(compilation.target(), found);
    }

    private List<Diagnostic> importers(Compilation exporter, String name, Exchange.@Nullable Export changed) {
        List<Diagnostic> found = new ArrayList<>();
        Location here = Location.of(exporter);
        for (Target target : compiler.project().targets()) {
            Estate.Sketch other = estate.sketch(target);
            Span use = other.exchange().imports().get(name);
            if (use != null && here != null && other.location() != null && mayShare(here, other.location())) {
                found.add(Diagnostic.of(
                                EstateExportInUse.RULE,
                                changed != null ? changed.place() : use,
                                exporter.target().name() + (changed != null ? " changes" : " drops") + " the export \""
                                        + name + "\", which " + target.name() + " imports")
                        .note("CloudFormation refuses that while the import is live; deploy " + target.name()
                                + " without it first"));
            }
        }
        return found;
    }

    private static boolean mayShare(Location one, Location other) {
        return !one.isApartFrom(other)
                && (one.isSurelyWith(other)
                        || one.sharesEnvironment(other)
                        || one.target().environment() == null
                        || other.target().environment() == null);
    }
}
