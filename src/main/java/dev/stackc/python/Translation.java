package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Value;
import java.util.List;

/** {@code str.maketrans} and {@code str.translate}. */
final class Translation {
    private Translation() {}

    static Dict table(Parameters given) {
        Dict table = new Dict();
        if (!given.has("y")) {
            throw Fault.evaluation("maketrans needs two strings, as in Ansible")
                    .note("translate itself takes a dict of code points");
        }
        List<Value> from = Str.of(given.string("x")).iterate();
        List<Value> to = Str.of(given.string("y")).iterate();
        if (from.size() != to.size()) {
            throw Fault.evaluation("the first two arguments of maketrans must be equally long");
        }
        for (int i = 0; i < from.size(); i++) {
            table.put(code(from.get(i)), code(to.get(i)));
        }
        for (Value dropped : Str.of(given.string("z", "")).iterate()) {
            table.put(code(dropped), None.NONE);
        }
        return table;
    }

    private static Value code(Value character) {
        return Int.of(character.str().codePointAt(0));
    }

    static String apply(String text, Value table) {
        if (!(table instanceof Dict || table instanceof Sequence || table instanceof Str)) {
            throw Fault.evaluation("translate needs a table, not " + table.describe());
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            Value mapped = Subscript.item(table, Int.of(text.codePointAt(i)));
            if (mapped == null) {
                out.appendCodePoint(text.codePointAt(i));
            } else if (!(mapped instanceof None)) {
                out.append(mapped instanceof Str ? mapped.str() : Conversions.character(mapped));
                Limit.STRING.check(out.length());
            }
        }
        return out.toString();
    }
}
