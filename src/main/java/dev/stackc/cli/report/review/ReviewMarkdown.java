package dev.stackc.cli.report.review;

import dev.stackc.document.Markdown;
import dev.stackc.review.summary.Concern;
import dev.stackc.review.summary.Review;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A review as a pull-request comment. To fit, it gives up in turn: the changed values, the changes themselves, and last the
 * wording of the verdict's lines. The verdict's parts and counts always stay.
 */
public final class ReviewMarkdown {
    /** GitHub's limit for a comment, in characters; UTF-16 units are never fewer. */
    public static final int LIMIT = 65_536;

    private static final int ROOM_FOR_THE_CUT = 600;
    private static final int OPEN_LINES = 30;
    private static final int DETAIL_LINES = 60;
    private static final int TEXT_WIDTH = 400;
    private static final int TARGETS_NAMED = 8;

    private final Review review;
    private final StringBuilder text = new StringBuilder();
    private final List<String> cut = new ArrayList<>();

    private ReviewMarkdown(Review review) {
        this.review = review;
    }

    public static String of(Review review) {
        return new ReviewMarkdown(review).write();
    }

    private String write() {
        List<Concern> concerns = Concern.of(review);
        text.append("## Stack review: ")
                .append(Concern.headline(concerns, review))
                .append("\n\n");
        StringBuilder foot = new StringBuilder();
        if (review.oldFaults() > 0) {
            foot.insert(0, review.oldFaultsNote() + "\n\n");
        }
        review.notes().forEach(note -> foot.insert(0, note + "\n\n"));
        String extent = "Against " + code(review.base()) + ": " + review.extent() + ".\n\n";
        int room = LIMIT - ROOM_FOR_THE_CUT - foot.length() - extent.length();
        verdict(concerns, room);
        text.append(extent);
        changes(room + extent.length());
        if (!cut.isEmpty()) {
            text.append("**Cut to fit a comment:** ")
                    .append(String.join("; ", cut))
                    .append(". `--format html` has it all.\n\n");
        }
        return text.append(foot).toString();
    }

    private void verdict(List<Concern> concerns, int room) {
        if (concerns.isEmpty()) {
            text.append(Concern.allClear(review)).append("\n\n");
        }
        List<String> parts = concerns.stream()
                .map(concern -> part(concern, this::line, Integer.MAX_VALUE))
                .toList();
        if (text.length() + length(parts) > room) {
            parts = concerns.stream()
                    .map(concern -> part(concern, this::name, Integer.MAX_VALUE))
                    .toList();
            cut.add("the verdict has names only");
        }
        if (text.length() + length(parts) > room) {
            int share = (room - text.length()) / concerns.size();
            parts = concerns.stream()
                    .map(concern -> part(concern, this::name, share))
                    .toList();
            cut.add("some of its names are only counted");
        }
        parts.forEach(text::append);
    }

    private static int length(List<String> parts) {
        return parts.stream().mapToInt(String::length).sum();
    }

    private static String part(Concern concern, Function<Concern.Line, String> form, int room) {
        StringBuilder part = new StringBuilder("> [!" + (concern.grave() ? "CAUTION" : "WARNING") + "]\n> **"
                + concern.title() + "** (" + concern.count() + ")\n");
        for (int i = 0; i < concern.lines().size(); i++) {
            String line = "> - " + form.apply(concern.lines().get(i)) + "\n";
            if (part.length() + line.length() > room - 40) {
                part.append("> - and ").append(concern.lines().size() - i).append(" more\n");
                break;
            }
            part.append(line);
        }
        return part.append('\n').toString();
    }

    private String name(Concern.Line line) {
        return code(line.subject()) + (line.item() == null && !line.kind().isEmpty() ? " " + code(line.kind()) : "");
    }

    private String line(Concern.Line line) {
        Review.Item item = line.item();
        return code(line.subject())
                + (item == null || item.likewise().isEmpty() ? "" : " and " + item.alike() + " alike")
                + (line.kind().isEmpty() ? "" : " (" + code(line.kind()) + ")") + ": "
                + Markdown.text(Wording.clipped(line.text(), TEXT_WIDTH))
                + (line.targets().isEmpty() ? "" : "; in " + targets(line.targets()))
                + (item == null || item.causes().isEmpty()
                        ? ""
                        : "; " + item.causes().get(0).lead() + " "
                                + code(item.causes().get(0).place()));
    }

    /** Every change is named before any gets its values. */
    private void changes(int room) {
        List<Review.Item> items = review.items();
        int left = room - text.length() - "### Changes\n\n".length();
        List<String> headings = new ArrayList<>();
        for (Review.Item item : items) {
            String heading = heading(item);
            if (heading.length() > left) {
                break;
            }
            headings.add(heading);
            left -= heading.length();
        }
        boolean folded =
                items.stream().mapToLong(item -> item.details().lines().count()).sum() > OPEN_LINES;
        text.append(headings.isEmpty() ? "" : "### Changes\n\n");
        boolean whole = items.stream()
                        .mapToLong(item -> details(item.details(), folded).length())
                        .sum()
                <= left;
        Map<String, String> shownIn = new HashMap<>();
        int bare = 0;
        int shortened = 0;
        for (int i = 0; i < headings.size(); i++) {
            Review.Item item = items.get(i);
            String values = whole ? item.details() : shortened(item.details());
            String twin = item.details().lines().count() > 3 ? shownIn.get(item.details()) : null;
            String details =
                    twin != null ? "  Its values change as those of " + code(twin) + ".\n\n" : details(values, folded);
            boolean fits = details.length() <= left;
            text.append(headings.get(i)).append(fits ? details : "");
            if (fits) {
                left -= details.length();
                shownIn.putIfAbsent(item.details(), item.title());
                shortened += twin == null && !values.equals(item.details()) ? 1 : 0;
            } else if (!details.isEmpty()) {
                bare++;
            }
        }
        noteCut(shortened, "the ends of long values in ");
        noteCut(bare, "the values of ");
        noteCut(items.size() - headings.size(), "the last ");
    }

    private void noteCut(int changes, String what) {
        if (changes > 0) {
            cut.add(what + Wording.count(changes, "change"));
        }
    }

    private String heading(Review.Item item) {
        StringBuilder heading = new StringBuilder("- " + code(item.title()));
        heading.append(item.type().isEmpty() ? "" : " (" + code(item.type()) + ")")
                .append(": **")
                .append(item.action().label())
                .append("**");
        heading.append(item.note().isEmpty() ? "" : "; " + Markdown.text(Wording.clipped(item.note(), TEXT_WIDTH)));
        heading.append(
                item.likewise().isEmpty()
                        ? ""
                        : "; likewise "
                                + Wording.some(
                                        item.likewise().stream()
                                                .map(ReviewMarkdown::code)
                                                .toList(),
                                        3));
        heading.append("; in ").append(targets(item.targets())).append('\n');
        for (Review.Citation cause : item.causes()) {
            heading.append("  - ").append(cause.lead()).append(' ').append(code(cause.place()));
            heading.append(cause.text().isEmpty() ? "" : ": " + code(cause.text()))
                    .append('\n');
        }
        return heading.append('\n').toString();
    }

    private static String details(String values, boolean folded) {
        if (values.isEmpty()) {
            return "";
        }
        String block = Markdown.block("diff", values);
        long lines = values.lines().count();
        String shown = folded && lines > 3
                ? "<details><summary>" + lines + " lines</summary>\n\n" + block + "\n</details>\n"
                : block;
        return shown.replaceAll("(?md)^(?=.)", "  ") + "\n";
    }

    private static String shortened(String details) {
        return details.lines()
                        .limit(DETAIL_LINES)
                        .map(line -> Wording.clipped(line, TEXT_WIDTH) + "\n")
                        .collect(Collectors.joining())
                + (details.lines().count() > DETAIL_LINES ? "...\n" : "");
    }

    private String targets(List<String> names) {
        if (names.size() > TARGETS_NAMED && names.size() == review.targets().size()) {
            return "all " + names.size() + " targets";
        }
        return Wording.some(names.stream().map(ReviewMarkdown::code).toList(), TARGETS_NAMED);
    }

    private static String code(String text) {
        return Markdown.code(Wording.clipped(text, TEXT_WIDTH));
    }
}
