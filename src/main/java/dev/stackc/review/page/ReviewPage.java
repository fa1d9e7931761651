package dev.stackc.review.page;

import com.samskivert.mustache.Mustache;
import dev.stackc.crypto.Digests;
import dev.stackc.review.base.Base;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.PropertyChange;
import dev.stackc.review.summary.ComparedTarget;
import dev.stackc.review.summary.Concern;
import dev.stackc.review.summary.Review;
import dev.stackc.review.summary.Withheld;
import dev.stackc.source.Resources;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the page's template, which escapes every text. The page fetches nothing, and its policy lets only its own script run. */
public final class ReviewPage {
    private static final int TARGETS_NAMED = 8;
    private static final int OPEN_LINES = 12;

    private ReviewPage() {}

    private record Page(
            String headline,
            String base,
            String extent,
            String allClear,
            List<Part> concerns,
            List<String> notes,
            List<Entry> entries,
            List<Panel> panels,
            List<String> names,
            String unchanged,
            List<Listings.Listed> templates,
            String style,
            String script,
            String digest) {}

    private record Part(String title, String tone, int count, List<Said> lines) {}

    private record Said(
            int id,
            String subject,
            int more,
            String kind,
            String text,
            String targets,
            Review.@Nullable Citation cause) {}

    private record Entry(
            Review.Item item,
            String sign,
            String action,
            String tone,
            String loses,
            int more,
            List<String> likewise,
            String targets,
            String allTargets,
            List<Run> details,
            long lines,
            boolean open,
            @Nullable Jump jump) {}

    /** Lines of a diff that have one sign. */
    private record Run(String tone, String text) {}

    /** Where a change stands in a listing. */
    private record Jump(int listing, int line, String place) {}

    private record Panel(
            String name,
            String status,
            String changes,
            @Nullable Drawing drawing,
            List<Listings.Output> outputs,
            String omitted,
            boolean open) {}

    public static String of(Review review, List<ComparedTarget> compared, Withheld withheld) {
        Listings listings = new Listings(withheld);
        Map<Integer, Jump> jumps = new HashMap<>();
        List<Panel> panels = new ArrayList<>();
        compared.forEach(target -> panels.add(panel(target, panels.isEmpty(), listings, jumps, withheld)));
        List<Concern> concerns = Concern.of(review);
        List<String> notes = new ArrayList<>(review.notes());
        if (review.oldFaults() > 0) {
            notes.add(review.oldFaultsNote());
        }
        String script = Resources.text(ReviewPage.class, "review.js");
        Page page = new Page(
                Concern.headline(concerns, review),
                review.base(),
                review.extent(),
                concerns.isEmpty() ? Concern.allClear(review) : "",
                concerns.stream().map(concern -> part(concern, withheld)).toList(),
                notes,
                review.items().stream()
                        .map(item -> entry(item, jumps.get(item.id())))
                        .toList(),
                panels,
                panels.stream().map(Panel::name).toList(),
                String.join(
                        ", ",
                        review.withStatus("unchanged").stream()
                                .map(Review.Reviewed::name)
                                .toList()),
                listings.templates(),
                Resources.text(ReviewPage.class, "review.css"),
                script,
                Base64.getEncoder().encodeToString(Digests.of("sha256", script.getBytes(StandardCharsets.UTF_8))));
        return Mustache.compiler()
                .nullValue("")
                .emptyStringIsFalse(true)
                .zeroIsFalse(true)
                .compile(Resources.text(ReviewPage.class, "review.html"))
                .execute(page);
    }

    private static Part part(Concern concern, Withheld withheld) {
        List<Said> lines = new ArrayList<>();
        for (Concern.Line line : concern.lines()) {
            Review.Item item = line.item();
            lines.add(new Said(
                    item == null ? 0 : item.id(),
                    line.subject(),
                    item == null ? 0 : item.alike(),
                    line.kind(),
                    withheld.text(line.text()),
                    Wording.some(line.targets(), TARGETS_NAMED),
                    item == null || item.causes().isEmpty()
                            ? null
                            : item.causes().get(0)));
        }
        return new Part(concern.title(), concern.grave() ? "grave" : "risky", concern.count(), lines);
    }

    private static Entry entry(Review.Item item, @Nullable Jump jump) {
        List<Run> runs = new ArrayList<>();
        item.details()
                .lines()
                .forEach(line ->
                        runs.add(new Run(line.startsWith("+") ? "plus" : line.startsWith("-") ? "minus" : "", line)));
        Change change = item.change();
        return new Entry(
                item,
                sign(item.action()),
                item.action().label(),
                tone(item.action()),
                change == null || change.loses().isEmpty()
                        ? ""
                        : item.action().isUncertain() ? "may lose data" : "loses data",
                item.alike(),
                item.names().entrySet().stream()
                        .map(own -> own.getKey() + ": " + String.join(", ", own.getValue()))
                        .toList(),
                Wording.some(item.targets(), TARGETS_NAMED),
                String.join("\n", item.targets()),
                runs,
                runs.size(),
                runs.size() <= OPEN_LINES,
                jump);
    }

    private static Panel panel(
            ComparedTarget target, boolean first, Listings listings, Map<Integer, Jump> jumps, Withheld withheld) {
        Base.Comparison comparison = target.comparison();
        Map<SourceFile, Listings.Output> outputs = new LinkedHashMap<>();
        List<String> omitted = new ArrayList<>();
        target.outputs().forEach((path, edits) -> {
            SourceFile file = Objects.requireNonNull(comparison.after().files().get(path));
            Listings.Output listing = listings.add(file, edits);
            if (listing == null) {
                omitted.add(path);
                return;
            }
            outputs.put(file, listing);
            int line = edits.edits().get(0).newFrom();
            Optional.ofNullable(target.fileItems().get(path))
                    .ifPresent(id -> jumps.putIfAbsent(id, new Jump(listing.id(), line, path + ":" + line)));
        });
        target.items()
                .forEach((change, id) -> Stream.concat(
                                change.properties().stream().map(PropertyChange::place), Stream.of(change.span()))
                        .filter(place -> outputs.containsKey(place.file()))
                        .findFirst()
                        .ifPresent(place -> jumps.putIfAbsent(
                                id,
                                new Jump(
                                        Objects.requireNonNull(outputs.get(place.file()))
                                                .id(),
                                        place.line(),
                                        place.file().name() + ":" + place.line()))));
        int changes =
                Set.copyOf(target.items().values()).size() + target.fileItems().size();
        return new Panel(
                comparison.target(),
                comparison.status().equals("kept") ? "" : comparison.status(),
                Wording.count(changes, "change"),
                Drawing.of(target, withheld),
                List.copyOf(outputs.values()),
                String.join(", ", omitted),
                first);
    }

    /** As {@code diff} prints it. */
    static String sign(Change.Action action) {
        return switch (action) {
            case ADDED -> "+";
            case CHANGED -> "~";
            case MAY_BE_REPLACED, REPLACED -> "!";
            case MAY_BE_REMOVED, REMOVED -> "−";
        };
    }

    static String tone(Change.Action action) {
        return switch (action) {
            case ADDED -> "added";
            case CHANGED -> "changed";
            case MAY_BE_REPLACED, REPLACED -> "replaced";
            case MAY_BE_REMOVED, REMOVED -> "removed";
        };
    }
}
