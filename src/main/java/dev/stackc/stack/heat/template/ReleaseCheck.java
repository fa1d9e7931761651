package dev.stackc.stack.heat.template;

import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.catalog.OpenStackRelease;
import dev.stackc.stack.heat.rule.HeatRelease;

/** Refuses a template version that the oldest cloud does not know. */
final class ReleaseCheck {
    private ReleaseCheck() {}

    static void check(ScalarNode release, Version version, Span written, HeatFindings findings) {
        OpenStackRelease oldest = OpenStackRelease.named(release.text());
        if (oldest == null) {
            String hint = Spelling.hint(release.text(), OpenStackRelease.NAMES);
            findings.add(
                    HeatRelease.RULE,
                    release.span(),
                    Wording.quote(release.text()) + " is not an OpenStack release",
                    hint != null ? hint : "give a name such as \"queens\" or, from 2023.1 on, a number");
            return;
        }
        Version newest = Version.ICEHOUSE;
        for (Version each : Version.values()) {
            newest = OpenStackRelease.NAMES.indexOf(each.release()) <= oldest.index() ? each : newest;
        }
        if (!newest.isAtLeast(version)) {
            findings.add(
                    HeatRelease.RULE,
                    written,
                    "this version needs OpenStack " + version.release() + " or later, but the cloud may be "
                            + oldest.name(),
                    "the newest version that " + oldest.name() + " knows is " + newest.date());
        }
    }
}
