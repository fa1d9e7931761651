package dev.stackc.source;

/** A kind of fault, with the stable id that reports, {@code rules:} and ignore comments use. */
public interface Rule {
    String id();

    /** The severity unless a project sets another. */
    Severity severity();
}
