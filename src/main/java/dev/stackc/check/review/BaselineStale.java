package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class BaselineStale {
    public static final Rule RULE = Rule.warning(
                    "baseline/stale", "An entry of the [baseline](baseline.md) whose finding is gone.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {app.yaml: app.yaml}
                    """)
            .wrong("app.yaml", "port: 80\n")
            .wrong("baseline.json", """
                    {"version": 1, "findings": [
                    {"target": "web", "file": "app.yaml", "rule": "yaml/duplicate-key", "at": "port", "message": "a duplicate", "count": 1}
                    ]}
                    """)
            .right("baseline.json", "{\"version\": 1, \"findings\": []}\n")
            .shownBy("check --update --baseline baseline.json");

    private BaselineStale() {}
}
