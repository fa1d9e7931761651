package dev.stackc.review.summary;

import dev.stackc.review.diff.Change;
import dev.stackc.source.Wording;
import dev.stackc.stack.TypeFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One part of a review's verdict.
 *
 * @param key its name in the JSON report
 * @param grave whether it cannot be undone, or keeps the change from being deployed
 */
public record Concern(String key, String title, boolean grave, List<Line> lines) {
    /**
     * One resource, fault or target.
     *
     * @param item the change that it stands for, if it does
     * @param subject a name
     * @param kind a type or a place; it may be empty
     * @param targets empty where the subject is a target
     */
    public record Line(Review.@Nullable Item item, String subject, String kind, String text, List<String> targets) {}

    /** Each resource counts, in each target. */
    public int count() {
        return lines.stream()
                .mapToInt(line -> line.item() == null ? 1 : line.item().count())
                .sum();
    }

    /** The verdict, gravest first. No part of it is empty. */
    public static List<Concern> of(Review review) {
        return all(review).stream()
                .filter(concern -> !concern.lines().isEmpty())
                .toList();
    }

    /** The same with the empty parts. */
    public static List<Concern> all(Review review) {
        String fresh = review.knowsSources() ? "New " : "";
        Predicate<Review.Finding> policy =
                finding -> finding.diagnostic().rule().startsWith("policy/");
        return Stream.of(
                        items(review, "loses_data", "Loses data", true, Concern::loss),
                        targets(
                                review,
                                "not_compared",
                                "Not compared",
                                Review.Reviewed.NOT_COMPARED,
                                Review.Reviewed::problem),
                        targets(
                                review,
                                "removed_targets",
                                "Removed targets",
                                "removed",
                                target -> "its stack stays, and stackc delete can no longer reach it"),
                        items(review, "refused", "Refused by the cloud", true, Concern::refusal),
                        items(review, "replaced", "Replaced", false, Concern::replacement),
                        items(review, "opens_ports", "Opens ports", false, item -> Wording.some(item.ports(), 6)),
                        items(
                                review,
                                "widens_permissions",
                                "Widens permissions",
                                false,
                                item -> String.join("; ", item.permissions())),
                        findings(review, "faults", fresh.isEmpty() ? "Faults" : "New faults", policy.negate()),
                        findings(
                                review,
                                "policy_findings",
                                fresh.isEmpty() ? "Policy findings" : "New policy findings",
                                policy))
                .toList();
    }

    /** The verdict in a line, such as "loses data (1), opens ports (2)". It holds none of the users' text. */
    public static String headline(List<Concern> concerns, Review review) {
        if (concerns.isEmpty()) {
            return review.items().isEmpty()
                    ? "no changes"
                    : Wording.count(review.items().size(), "change");
        }
        return concerns.stream()
                .map(concern -> concern.title().toLowerCase(Locale.ROOT) + " (" + concern.count() + ")")
                .collect(Collectors.joining(", "));
    }

    /** What to say where there is no concern. */
    public static String allClear(Review review) {
        return review.items().isEmpty()
                ? "Nothing changes, and no fault is new."
                : "No data loss, replacement, opened port, wider permission or new fault was found.";
    }

    private static String loss(Review.Item item) {
        Change change = item.change();
        if (change == null || change.loses().isEmpty()) {
            return "";
        }
        String fate =
                change.action() == Change.Action.CHANGED ? "" : change.action().label() + forced(change) + "; ";
        return fate + (change.action().isUncertain() ? "may lose" : "loses") + " the data of its "
                + Wording.joined(change.loses(), "and");
    }

    private static String replacement(Review.Item item) {
        Change change = item.change();
        boolean replaced = item.action() == Change.Action.REPLACED || item.action() == Change.Action.MAY_BE_REPLACED;
        return change == null || !replaced || !change.loses().isEmpty()
                ? ""
                : change.action().label()
                        + (change.properties().isEmpty() && change.note() != null
                                ? "; " + change.note()
                                : forced(change));
    }

    private static String forced(Change change) {
        List<String> paths =
                paths(change, effect -> effect == TypeFacts.Effect.REPLACES || effect == TypeFacts.Effect.MAY_REPLACE);
        return paths.isEmpty() ? "" : " for its " + Wording.some(paths, 3);
    }

    private static String refusal(Review.Item item) {
        List<String> paths =
                item.change() == null ? List.of() : paths(item.change(), effect -> effect == TypeFacts.Effect.REFUSED);
        return paths.isEmpty() ? "" : Wording.some(paths, 3) + " cannot change";
    }

    private static List<String> paths(Change change, Predicate<TypeFacts.Effect> wanted) {
        return change.properties().stream()
                .filter(property -> wanted.test(property.effect()))
                .map(property -> property.pathText().replaceFirst("(?i)^properties\\.", ""))
                .distinct()
                .toList();
    }

    private static Concern items(
            Review review, String key, String title, boolean grave, Function<Review.Item, String> text) {
        List<Line> lines = new ArrayList<>();
        for (Review.Item item : review.items()) {
            String said = text.apply(item);
            if (!said.isEmpty()) {
                lines.add(new Line(item, item.title(), item.type(), said, item.targets()));
            }
        }
        // A port that is open to the world comes before the others.
        lines.sort(Comparator.comparing(line -> !line.text().contains(" from any")));
        return new Concern(key, title, grave, lines);
    }

    private static Concern targets(
            Review review, String key, String title, String status, Function<Review.Reviewed, String> text) {
        return new Concern(
                key,
                title,
                true,
                review.withStatus(status).stream()
                        .map(target -> new Line(null, target.name(), "", text.apply(target), List.of()))
                        .toList());
    }

    private static Concern findings(Review review, String key, String title, Predicate<Review.Finding> wanted) {
        List<Review.Finding> findings = review.findings().stream()
                .filter(wanted)
                .sorted(Comparator.comparing(each -> !each.diagnostic().isError()))
                .toList();
        return new Concern(
                key,
                title,
                findings.stream().anyMatch(each -> each.diagnostic().isError()),
                findings.stream()
                        .map(each -> new Line(
                                null,
                                each.diagnostic().rule(),
                                each.place(),
                                each.diagnostic().severity().label() + ": "
                                        + each.diagnostic().message(),
                                each.targets()))
                        .toList());
    }
}
