package dev.stackc.playbook.state;

import dev.stackc.filter.path.Wildcard;
import dev.stackc.playbook.repository.AnsibleSettings;
import dev.stackc.source.Budget;
import java.util.Collections;
import java.util.List;
import java.util.Set;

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

    /** Whether it may want an output of which only the end, after the last {@code *} of a pattern, is known. */
    public boolean mayWant(String pattern) {
        String end = pattern.substring(pattern.lastIndexOf('*') + 1);
        boolean wanted = only.isEmpty();
        for (String each : only) {
            String wantedEnd = each.replaceFirst(".*[*?\\]]", "");
            wanted |= end.endsWith(wantedEnd) || wantedEnd.endsWith(end);
        }
        return wanted;
    }
}
