package dev.stackc.check;

import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.List;

/** The checks of one kind. */
public interface Validator {
    /** Reports every fault it can find. A fault that it throws is reported too, and ends this file's checks. */
    void validate(SourceFile file, CheckContext context);

    /** The rules that the registry lists for this kind, where no topic's list has them. */
    default List<Rule> rules() {
        return List.of();
    }
}
