package dev.stackc.template.jinja;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.MappedText;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Provenance;
import dev.stackc.template.Trace;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Results;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a template or macro has written. As in Ansible the pieces stay values until the end: a sole piece keeps its type,
 * and a list that is changed after it was printed shows the change.
 */
final class Output {
    private final List<Value> values = new ArrayList<>();
    private final List<Provenance> sources = new ArrayList<>();
    private final @Nullable Map<String, Diagnostic> faults;
    private long length;
    private @Nullable Value undefined;

    private Output(@Nullable Map<String, Diagnostic> faults) {
        this.faults = faults;
    }

    /** For a macro, a block or a variable: the first fault ends it, and the first undefined piece is its value. */
    static Output captured() {
        return new Output(null);
    }

    /** For a file: it collects faults, so that the render can go on to the next. */
    static Output recovering() {
        return new Output(new LinkedHashMap<>());
    }

    void add(Value value, Provenance source) {
        if (faults == null && value instanceof Undefined missing) {
            undefined = undefined != null
                    ? undefined
                    : Undefined.deferring(missing.fail().orAt(source.span()));
            return;
        }
        if (Undefined.require(value) instanceof None) {
            return;
        }
        length += value instanceof Str string ? string.text().length() : 1;
        Limit.STRING.check(length);
        Limit.PIECES.check(values.size());
        values.add(value);
        sources.add(source);
    }

    /** Notes a fault and returns where the render can go on; throws it otherwise. */
    void recover(Fault fault) {
        if (faults == null || fault.diagnostic().is(PastLimit.RULE)) {
            throw fault;
        }
        for (Diagnostic diagnostic : fault.diagnostics()) {
            faults.putIfAbsent(diagnostic.identity(), diagnostic);
        }
        if (faults.size() >= 100) {
            throw fault;
        }
    }

    /** The faults noted so far, and then the one that ended the render. */
    Fault endedBy(Fault last) {
        Map<String, Diagnostic> all = new LinkedHashMap<>(faults == null ? Map.of() : faults);
        for (Diagnostic diagnostic : last.diagnostics()) {
            all.putIfAbsent(diagnostic.identity(), diagnostic);
        }
        return new Fault(List.copyOf(all.values()));
    }

    /** {@code None} for no piece, a sole piece that is no string as it is, and text otherwise. */
    Value value(Trace trace) {
        if (undefined != null) {
            return undefined;
        }
        if (values.isEmpty()) {
            return None.NONE;
        }
        Value first = values.get(0);
        if (values.size() == 1 && !(first instanceof Str string && !string.isMarkup())) {
            return first;
        }
        try {
            return text(trace);
        } catch (Undefined.Used used) {
            return used.value();
        }
    }

    /** Whether the result is a string, which alone gets its final newlines back. */
    boolean isText() {
        return values.size() > 1 || (values.size() == 1 && values.get(0) instanceof Str);
    }

    /** The sole piece as it is, for a variable whose warnings must wait until it is printed. */
    @Nullable
    Value sole() {
        return undefined == null && values.size() == 1 ? values.get(0) : null;
    }

    Str text(Trace trace) {
        MappedText text = new MappedText();
        int[] ends = new int[values.size()];
        for (int i = 0; i < values.size(); i++) {
            try {
                append(values.get(i), sources.get(i), text, trace);
            } catch (Fault fault) {
                recover(fault.orAt(sources.get(i).span()));
            }
            ends[i] = text.length();
        }
        if (faults != null && !faults.isEmpty()) {
            throw new Fault(List.copyOf(faults.values()));
        }
        Str result = Str.mapped(text);
        if (faults != null) {
            new FusedLines(result.text(), sources, ends).check(trace);
        }
        return result;
    }

    private void append(Value value, Provenance source, MappedText text, Trace trace) {
        if (value instanceof Omit) {
            if (values.size() == 1) {
                throw Fault.evaluation("the whole result is omit, which leaves nothing to write");
            }
            return;
        }
        Results results = new Results(faults != null && values.size() == 1 ? Results.Use.FILE : Results.Use.PIECE);
        Value finished = results.finish(value);
        (finished instanceof Str string ? string : Str.of(finished.str())).appendTo(text, source);
        for (Diagnostic caveat : results.caveats()) {
            trace.warn(caveat);
        }
    }
}
