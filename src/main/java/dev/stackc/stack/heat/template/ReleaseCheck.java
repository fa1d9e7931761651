package dev.stackc.stack.heat.template;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatRelease;
import java.util.List;
import java.util.Locale;

/** Refuses a template version that the oldest cloud does not know. */
final class ReleaseCheck {
    private static final List<String> RELEASES = List.of(("icehouse juno kilo liberty mitaka newton ocata pike queens"
                    + " rocky stein train ussuri victoria wallaby xena yoga zed antelope bobcat caracal dalmatian"
                    + " epoxy flamingo gazpacho hibiscus")
            .split(" ", -1));

    private ReleaseCheck() {}

    static void check(ScalarNode release, Version version, Span written, HeatFindings findings) {
        String name = release.text().toLowerCase(Locale.ROOT);
        // From 2023.1 on, releases are numbered, and all of them know every version.
        if (name.matches("20(2[3-9]|[3-9][0-9])\\.[12]")) {
            return;
        }
        if (!RELEASES.contains(name)) {
            String hint = Spelling.hint(name, RELEASES);
            findings.add(
                    HeatRelease.RULE,
                    release.span(),
                    Wording.quote(release.text()) + " is not an OpenStack release",
                    hint != null ? hint : "give a name such as \"queens\" or, from 2023.1 on, a number");
            return;
        }
        Version newest = Version.ICEHOUSE;
        for (Version each : Version.values()) {
            newest = RELEASES.indexOf(each.release()) <= RELEASES.indexOf(name) ? each : newest;
        }
        if (!newest.isAtLeast(version)) {
            findings.add(
                    HeatRelease.RULE,
                    written,
                    "this version needs OpenStack " + version.release() + " or later, but the cloud may be " + name,
                    "the newest version that " + name + " knows is " + newest.date());
        }
    }
}
