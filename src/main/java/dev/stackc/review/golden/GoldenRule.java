package dev.stackc.review.golden;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The ways in which a target can disagree with its golden files. No setting turns them off. */
public enum GoldenRule implements Rule {
    DIFFERS("golden/differs"),
    MISSING("golden/missing"),
    STALE("golden/stale");

    private final String id;

    GoldenRule(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return Severity.ERROR;
    }
}
