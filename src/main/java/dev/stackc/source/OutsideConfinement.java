package dev.stackc.source;

public final class OutsideConfinement {
    public static final Rule RULE = Rule.error(
                    "confinement",
                    "A read outside the project. A file test such as `exists` answers false instead, with a warning.")
            .fixed();

    private OutsideConfinement() {}
}
