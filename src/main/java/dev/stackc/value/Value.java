package dev.stackc.value;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import java.util.List;

/** A value of the template languages. {@code equals} and {@code hashCode} are Python's, so {@code 1 == 1.0 == True}. */
public sealed interface Value extends Slot permits Str, Numeric, None, Sequence, Dict, Undefined, HostObject {
    /** Python's name for the type, for messages and {@code type_debug}. */
    String typeName();

    boolean truthy();

    /** Python's {@code repr}. */
    String repr();

    /** Python's {@code str}: what a template prints. */
    default String str() {
        return repr();
    }

    /** What a {@code for} loop would visit. The list must not be changed. */
    default List<Value> iterate() {
        throw Fault.evaluation("cannot loop over " + describe());
    }

    /** The type as a phrase for messages, such as "an int". It never shows the value, which may be secret. */
    default String describe() {
        return ("aeiou".indexOf(typeName().charAt(0)) >= 0 ? "an " : "a ") + typeName();
    }

    default Origin origin() {
        return Origin.UNKNOWN;
    }

    /** The same scalar with another origin. Other values have none and return themselves. */
    default Value withOrigin(Origin origin) {
        return this;
    }

    /** With a warning that is reported only if this very value reaches the output or a condition. */
    default Value withCaveat(Diagnostic caveat) {
        return withOrigin(new Origin(origin().span(), caveat));
    }

    @Override
    default Value force() {
        return this;
    }
}
