package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Paint;
import dev.stackc.document.JsonWriter;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.PropertyChange;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.source.Wording;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a stack's changes for people. */
public final class DiffText {
    /** A value that is longer gets a line of its own, and a list or mapping a line for each part. */
    private static final int INLINE_WIDTH = 80;

    private DiffText() {}

    /** The changes, each line ended by a newline; empty where there are none. */
    public static String changes(StackDiff diff, Paint paint) {
        StringBuilder text = new StringBuilder();
        Map<String, String> shownIn = new HashMap<>();
        for (List<Change> alike : diff.alike()) {
            Change change = alike.get(0);
            text.append(heading(change, paint)).append('\n');
            if (alike.size() > 1) {
                text.append("    likewise ")
                        .append(Paint.printable(
                                some(alike.stream().skip(1).map(Change::name).toList())))
                        .append('\n');
            }
            for (PropertyChange property : change.properties()) {
                // Every server that takes the same user data has the same diff.
                String twin = property.text() == null ? null : shownIn.putIfAbsent(property.text(), title(change));
                property(property, twin, paint, text);
            }
        }
        return text.toString();
    }

    /** One line, such as "1 added, 2 replaced; data is at risk in db". It has no line end. */
    public static String summary(StackDiff diff, Paint paint) {
        List<String> counts = counts(diff);
        List<String> losses = diff.changes().stream()
                .filter(change -> !change.loses().isEmpty())
                .map(Change::name)
                .toList();
        String named = some(losses);
        return (counts.isEmpty() ? "no changes" : String.join(", ", counts))
                + (losses.isEmpty() ? "" : "; " + paint.red("data is at risk in " + Paint.printable(named)));
    }

    private static String some(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(names.size(), 8)))
                + (names.size() > 8 ? " and " + (names.size() - 8) + " more" : "");
    }

    /** Such as "2 added", for each action that occurs. */
    static List<String> counts(StackDiff diff) {
        List<String> counts = new ArrayList<>();
        for (Change.Action action : Change.Action.values()) {
            long count = diff.changes().stream()
                    .filter(change -> change.action() == action)
                    .count();
            if (count > 0) {
                counts.add(count + " " + action.label());
            }
        }
        return counts;
    }

    /** Counts the changed files that are no stacks; empty where there are none. */
    public static String otherFiles(TargetDiff diff) {
        int count = diff.others().size();
        return count == 0 ? "" : Wording.count(count, diff.stacks().isEmpty() ? "file" : "other file") + " changed";
    }

    private static String title(Change change) {
        return change.isResource()
                ? change.name()
                : change.section() + (change.name().isEmpty() ? "" : "." + change.name());
    }

    /** Such as "loses data: server, volume"; empty where nothing is lost. */
    static String loss(Change change) {
        return change.loses().isEmpty()
                ? ""
                : (change.action().isUncertain() ? "may lose " : "loses ") + "data: "
                        + String.join(", ", change.loses());
    }

    private static String heading(Change change, Paint paint) {
        String title = Paint.printable(title(change));
        String head = switch (change.action()) {
            case ADDED -> paint.green("+ " + title);
            case CHANGED -> paint.yellow("~ " + title);
            case MAY_BE_REPLACED, REPLACED -> paint.red("! " + title);
            case MAY_BE_REMOVED, REMOVED -> paint.red("- " + title);
        };
        return head
                + (change.type().isEmpty() ? "" : " (" + Paint.printable(change.type()) + ")")
                + ": " + change.action().label()
                + (change.note() == null ? "" : "; " + Paint.printable(change.note()))
                + (change.loses().isEmpty()
                        ? ""
                        : "  " + paint.red("[" + loss(change).toUpperCase(Locale.ROOT) + "]"));
    }

    private static void property(PropertyChange property, @Nullable String twin, Paint paint, StringBuilder text) {
        String effect = switch (property.effect()) {
            case IN_PLACE -> "";
            case REBUILDS -> "  " + paint.red("(rebuilds the server)");
            case MAY_REPLACE -> "  " + paint.red("(may force replacement)");
            case REPLACES -> "  " + paint.red("(forces replacement)");
            case REFUSED -> "  " + paint.red("(the cloud refuses this)");
        };
        String before = property.before() == null ? "" : JsonWriter.compact(property.before());
        String after = property.after() == null ? "" : JsonWriter.compact(property.after());
        String block = property.text();
        String inline = "";
        if (property.masked()) {
            inline = " changed (secret)";
        } else if (twin != null) {
            inline = " changes as in " + twin;
            block = null;
        } else if (property.follows() != null) {
            inline = (property.certain() ? " follows " : " may follow ") + property.follows();
        } else if (block == null && before.length() + after.length() > INLINE_WIDTH) {
            block = lines("-", property.before()) + lines("+", property.after());
        } else if (block == null) {
            inline = before.isEmpty()
                    ? " added " + after
                    : after.isEmpty() ? " removed " + before : " " + before + " -> " + after;
        }
        String path = property.path().isEmpty() ? "value" : property.pathText();
        text.append("    ")
                .append(Paint.printable(path + ":" + inline))
                .append(effect)
                .append('\n');
        if (block != null) {
            paint.diff(block)
                    .lines()
                    .forEach(line -> text.append("      ").append(line).append('\n'));
        }
    }

    private static String lines(String sign, @Nullable Value value) {
        if (value == null) {
            return "";
        }
        String compact = JsonWriter.compact(value);
        return (compact.length() > 2 * INLINE_WIDTH ? JsonWriter.pretty(value) : compact)
                .lines()
                .map(line -> sign + " " + line + "\n")
                .collect(Collectors.joining());
    }
}
