package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class BaselineInvalid {
    public static final Rule RULE = Rule.error(
                    "baseline/invalid", "The file of `--baseline` is no baseline. It is never overwritten.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {app.yaml: app.yaml}
                    """)
            .wrong("app.yaml", "port: 80\n")
            .wrong("baseline.json", "[]\n")
            .right("baseline.json", "{\"version\": 1, \"findings\": []}\n")
            .shownBy("check --update --baseline baseline.json");

    private BaselineInvalid() {}
}
