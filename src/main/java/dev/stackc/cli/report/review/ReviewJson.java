package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Report;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.summary.Concern;
import dev.stackc.review.summary.Review;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** A review as the fields of a JSON report. */
public final class ReviewJson {
    private ReviewJson() {}

    public static void addTo(Report report, Review review) {
        Dict verdict = new Dict();
        Concern.all(review).forEach(concern -> verdict.put(concern.key(), list(concern.lines(), ReviewJson::line)));
        report.field("base", Str.of(review.base()));
        report.field(
                "changed",
                Bool.of(review.withStatus("unchanged").size() < review.targets().size()));
        report.field("verdict", verdict);
        report.field("changes", list(review.items(), ReviewJson::item));
        report.field(
                "targets",
                list(
                        review.targets(),
                        target -> Dict.of("target", Str.of(target.name())).with("status", label(target.status()))));
        report.field("old_faults", Int.of(review.oldFaults()));
        report.field("notes", ListValue.ofStrings(review.notes()));
    }

    private static Dict line(Concern.Line line) {
        Review.Item item = line.item();
        return Dict.of("name", Str.of(line.subject()))
                .with("message", Str.of(line.text()))
                .with("change", item == null ? None.NONE : Int.of(item.id()))
                .with("targets", ListValue.ofStrings(line.targets()));
    }

    private static Dict item(Review.Item item) {
        Change change = item.change();
        Dict object = change != null
                ? (Dict) DiffJson.changes(new StackDiff(List.of(change), List.of(), Set.of()))
                        .get(0)
                : Dict.of("path", Str.of(item.title()))
                        .with("action", label(item.action().label()))
                        .with("diff", Str.of(item.details()));
        Dict names = new Dict();
        item.names().forEach((target, own) -> names.put(target, ListValue.ofStrings(own)));
        return object.with("id", Int.of(item.id()))
                .with("names", names)
                .with("opens", ListValue.ofStrings(item.ports()))
                .with("widens", ListValue.ofStrings(item.permissions()))
                .with("causes", list(item.causes(), ReviewJson::cause))
                .with("targets", ListValue.ofStrings(item.targets()));
    }

    private static Dict cause(Review.Citation cause) {
        return Dict.of("role", label(cause.role().name()))
                .with("file", Str.of(cause.file()))
                .with("line", Int.of(cause.line()))
                .with("text", Str.of(cause.text()));
    }

    private static Str label(String words) {
        return Str.of(words.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }

    private static <T> ListValue list(List<T> items, Function<T, Dict> form) {
        return new ListValue(items.stream().map(form).toList());
    }
}
