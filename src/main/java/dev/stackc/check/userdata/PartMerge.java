package dev.stackc.check.userdata;

import dev.stackc.check.Reporter;
import dev.stackc.check.userdata.rule.MimeMerge;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cloud-config parts of one user data, merged as cloud-init does; it reports what that loses. */
final class PartMerge {
    private static final Pattern MERGER = Pattern.compile("(\\w+)\\(([^)]*)\\)");
    private static final String MEND =
            "to keep both, give the later part merge_how: \"list(append)+dict(no_replace,recurse_list)+str()\"";

    private final Reporter reporter;
    private final Map<String, MapNode.Entry> merged = new LinkedHashMap<>();
    private @Nullable Span place;

    PartMerge(Reporter reporter) {
        this.reporter = reporter;
    }

    /** Null where there was no such part. */
    @Nullable
    MapNode result() {
        return place == null ? null : new MapNode(place, null, List.copyOf(merged.values()));
    }

    /** @param header the part's {@code Merge-Type}, or empty */
    void add(MapNode part, String header) {
        place = part.span();
        Node own = part.get("merge_how") != null ? part.get("merge_how") : part.get("merge_type");
        String written = (own == null ? "" : spelled(own)) + header;
        Map<String, List<String>> mergers = mergers(written.isBlank() ? "dict(replace)" : written);
        List<String> dict = mergers.get("dict");
        if (dict == null && !Placeholder.isIn(written)) {
            reporter.report(Diagnostic.of(
                            MimeMerge.RULE,
                            own == null ? part.span() : own.span(),
                            "no merger for dict is named, so cloud-init takes nothing from this part")
                    .note("add +dict(no_replace,recurse_list)"));
        }
        for (MapNode.Entry entry : part.entries()) {
            MapNode.Entry earlier = merged.get(entry.name());
            if (earlier == null || dict == null) {
                merged.put(entry.name(), entry);
            } else if (!entry.name().startsWith("merge_")) {
                merged.put(
                        entry.name(), merge(earlier, entry, dict, mergers.getOrDefault("list", List.of("no_replace"))));
            }
        }
    }

    private MapNode.Entry merge(MapNode.Entry earlier, MapNode.Entry later, List<String> dict, List<String> list) {
        Node first = earlier.value();
        Node second = later.value();
        boolean extend = list.contains("append") || list.contains("prepend");
        boolean recurses = (dict.contains("recurse_list") || dict.contains("recurse_array"))
                && (extend || !list.contains("no_replace"));
        if (dict.contains("replace") || (recurses && !extend)) {
            if ((dict.contains("replace") || first instanceof ListNode) && !holdsAll(second, first)) {
                report(
                        later,
                        "replaces that of an earlier part, at "
                                + earlier.key().span().location());
            }
            return later;
        }
        if (!(first instanceof ListNode) || !(second instanceof ListNode)) {
            return earlier;
        }
        if (!recurses) {
            if (!holdsAll(first, second)) {
                report(
                        later,
                        "is dropped for that of an earlier part, at "
                                + earlier.key().span().location());
            }
            return earlier;
        }
        List<Node> items = new ArrayList<>(first.items());
        items.addAll(list.contains("append") ? items.size() : 0, second.items());
        return new MapNode.Entry(later.key(), new ListNode(second.span(), null, items));
    }

    /** Setting a single value anew is an override, and meant as one. */
    private static boolean holdsAll(Node kept, Node lost) {
        Set<String> items = new HashSet<>();
        for (Node item : kept.items()) {
            items.add(item.toValue().repr());
        }
        for (Node item : lost.items()) {
            if (!items.contains(item.toValue().repr())) {
                return false;
            }
        }
        for (MapNode.Entry entry : lost.entries()) {
            if (kept.get(entry.name()) == null) {
                return false;
            }
        }
        return true;
    }

    private void report(MapNode.Entry later, String what) {
        reporter.report(
                Diagnostic.of(MimeMerge.RULE, later.key().span(), "this " + Wording.quote(later.name()) + " " + what)
                        .note(MEND));
    }

    /** The list forms of {@code merge_how}, as the string form. */
    private static String spelled(Node how) {
        StringBuilder text = new StringBuilder(how instanceof ScalarNode scalar ? scalar.text() : "");
        for (Node merger : how.items()) {
            Node name = merger.items().isEmpty()
                    ? merger.get("name")
                    : merger.items().get(0);
            Node settings = Objects.requireNonNullElse(merger.get("settings"), merger);
            text.append(name == null ? merger.toValue().str() : name.toValue().str())
                    .append('(');
            for (Node setting : settings.items()) {
                text.append(setting.toValue().str()).append(',');
            }
            text.append(")+");
        }
        return text.append(' ').toString();
    }

    /** The first merger for a type is the one that is used. */
    private static Map<String, List<String>> mergers(String written) {
        Map<String, List<String>> mergers = new HashMap<>();
        Matcher merger = MERGER.matcher(
                written.toLowerCase(Locale.ROOT).replace('-', '_').replace(" ", ""));
        while (merger.find()) {
            mergers.putIfAbsent(merger.group(1), List.of(merger.group(2).split(",", -1)));
        }
        return mergers;
    }
}
