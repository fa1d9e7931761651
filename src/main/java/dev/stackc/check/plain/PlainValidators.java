package dev.stackc.check.plain;

import dev.stackc.check.Kind;
import dev.stackc.check.Validator;
import dev.stackc.document.JsonReader;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import java.util.List;

/** The validators and rules of the kinds that belong to no cloud. */
public final class PlainValidators {
    private PlainValidators() {}

    public static Validator of(Kind kind) {
        return switch (kind) {
            case YAML -> (file, context) -> context.document(file);
            case JSON -> (file, context) -> context.document(file, JsonReader::read);
            case TEXT -> (file, context) -> {};
            default -> throw Fault.usage("the kind " + kind.label() + " cannot be checked yet");
        };
    }

    public static List<Rule> rules() {
        return List.of();
    }
}
