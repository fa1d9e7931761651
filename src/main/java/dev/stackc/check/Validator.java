package dev.stackc.check;

import dev.stackc.source.SourceFile;

/** The checks of one kind. */
public interface Validator {
    /** Reports every fault it can find. A fault that it throws is reported too, and ends this file's checks. */
    void validate(SourceFile file, CheckContext context);
}
