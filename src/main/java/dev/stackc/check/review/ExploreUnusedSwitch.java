package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class ExploreUnusedSwitch {
    public static final Rule RULE = Rule.warning(
                    "explore/unused-switch", "A variable under `explore:` that no template names.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                        explore: {prxy: [false, true]}
                    """)
            .wrong("vars.yaml", "proxy: false\n")
            .wrong("motd.j2", "{% if proxy %}Behind a proxy{% endif %}\n")
            .right("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                        explore: {proxy: [false, true]}
                    """)
            .shownBy("explore");

    private ExploreUnusedSwitch() {}
}
