package dev.stackc.playbook.state;

import dev.stackc.filter.path.Wildcard;
import dev.stackc.playbook.repository.AnsibleSettings;
import dev.stackc.source.Budget;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a playbook is wanted; an empty list selects all.
 *
 * @param only patterns for the outputs
 */
public record WantedPart(List<String> tags, List<String> skipTags, List<String> limit, List<String> only) {
    public static final WantedPart ALL = new WantedPart(List.of(), List.of(), List.of(), List.of());

    /** With the tags of {@code ansible.cfg} where it names none. */
    WantedPart orElse(AnsibleSettings settings) {
        List<String> run = tags.isEmpty() ? settings.list("tags.run", ',') : tags;
        return new WantedPart(
                run.isEmpty() ? List.of("all") : run,
                skipTags.isEmpty() ? settings.list("tags.skip", ',') : skipTags,
                limit,
                only);
    }

    /** Whether a task with these tags runs. */
    public boolean runs(Set<String> own) {
        Set<String> all = own.isEmpty() ? Set.of("untagged") : own;
        boolean always = all.contains("always");
        boolean chosen = always
                || !Collections.disjoint(all, tags)
                || (!all.contains("never") && (tags.contains("all") || (tags.contains("tagged") && !own.isEmpty())));
        boolean skipped = skipTags.contains("all")
                ? !always || skipTags.contains("always")
                : !Collections.disjoint(all, skipTags) || (skipTags.contains("tagged") && !own.isEmpty());
        return chosen && !skipped;
    }

    public boolean wants(String output) {
        boolean wanted = only.isEmpty();
        for (String pattern : only) {
            wanted |= new Wildcard(pattern, new Budget()).matches(output);
        }
        return wanted;
    }

    /**
     * Whether it may want an output that is only partly known.
     *
     * @param host null where that is not known
     * @param dest without its leading slash, and with {@code *} for what is not known
     */
    public boolean mayWant(@Nullable String host, String dest) {
        boolean wanted = only.isEmpty();
        for (String each : only) {
            String pattern =
                    host == null && !each.startsWith("*") ? "?" + each.substring(Math.max(0, each.indexOf('/'))) : each;
            String name = (host == null ? "?" : host) + "/" + dest;
            String start = pattern.replaceFirst("(?<=.)\\?.*|[*\\[].*", "");
            String end = pattern.replaceFirst(".*[*?\\]]", "");
            String knownStart = name.replaceFirst("\\*.*", "");
            String knownEnd = name.substring(name.lastIndexOf('*') + 1);
            wanted |= dest.contains("*")
                    ? (start.startsWith(knownStart) || knownStart.startsWith(start))
                            && (end.endsWith(knownEnd) || knownEnd.endsWith(end))
                    : new Wildcard(pattern, new Budget()).matches(name);
        }
        return wanted;
    }
}
