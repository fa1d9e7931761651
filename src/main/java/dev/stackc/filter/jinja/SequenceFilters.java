package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.python.Markup;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The filters that pick from, cut up or combine the items of a sequence. */
final class SequenceFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "batch(linecount, fill_with)",
            "first",
            "join(d, attribute)",
            "last",
            "reverse",
            "slice(slices, fill_with)",
            "sum(attribute, start)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "first", "last" -> end(call);
            case "join" -> join(call, call.bind());
            case "sum" -> sum(call, call.bind());
            case "reverse" -> reverse(call.sole());
            case "batch" -> batch(defined(call.input()), call.bind());
            case "slice" -> slice(defined(call.input()), call.bind());
            default -> throw call.unanswered();
        };
    }

    /** The items. As in Ansible, a filter that reads an undefined one is itself undefined. */
    static List<Value> defined(Value sequence) {
        List<Value> items = new ArrayList<>(sequence.iterate());
        for (Value item : items) {
            Undefined.require(item);
        }
        return items;
    }

    static Undefined empty(Call call) {
        return Undefined.because(call.site(), "an empty sequence has no " + call.name() + " item");
    }

    private static Value end(Call call) {
        Value items = call.sole() instanceof Str || call.input() instanceof Sequence
                ? call.input()
                : new Tuple(call.input().iterate());
        Value item = Subscript.item(items, Int.of(call.name().equals("first") ? 0 : -1));
        return item != null ? item : empty(call);
    }

    private static Value join(Call call, Parameters given) {
        AttributePath path = new AttributePath(given.optional("attribute"), call.site());
        String separator = Str.from(given.get("d", Str.EMPTY)).text();
        List<Value> items = call.input().iterate();
        if (call.host().escapes()) {
            List<Str> parts = new ArrayList<>();
            for (Value item : items) {
                parts.add(parts.isEmpty() ? Str.EMPTY : Str.from(given.get("d", Str.EMPTY)));
                parts.add(Str.from(path.require(item)));
            }
            return Markup.concat(parts, call.site());
        }
        StringBuilder out = new StringBuilder();
        Diagnostic caveat = null;
        for (int i = 0; i < items.size(); i++) {
            Str item = Str.from(path.require(items.get(i)));
            out.append(i > 0 ? separator : "").append(item.text());
            Limit.STRING.check(out.length());
            caveat = caveat == null ? item.origin().caveat() : caveat;
        }
        return caveat == null ? Str.of(out.toString()) : Str.of(out.toString()).withCaveat(caveat);
    }

    private static Value sum(Call call, Parameters given) {
        AttributePath path = new AttributePath(given.optional("attribute"), call.site());
        Value total = given.get("start", Int.of(0));
        if (total instanceof Str) {
            throw Fault.evaluation("sum cannot add strings").note("use the join filter");
        }
        ListValue joined = total instanceof ListValue start ? new ListValue(start.slots()) : null;
        // Python keeps the rounding error of a sum of floats aside, and adds it at the end.
        double error = 0;
        for (Value each : call.input().iterate()) {
            Value item = path.require(each);
            if (joined != null && item instanceof ListValue list) {
                joined.addAll(list.slots());
                continue;
            }
            Value next = Arithmetic.apply("+", total, item);
            call.host().budget().spend(Math.max(0, Conversions.length(next)) / 16);
            if (total instanceof Real a && item instanceof Real b && next instanceof Real sum) {
                boolean larger = Math.abs(a.toDouble()) >= Math.abs(b.toDouble());
                error += (larger ? a : b).toDouble() - sum.toDouble() + (larger ? b : a).toDouble();
            }
            total = next;
        }
        if (joined != null) {
            return joined;
        }
        return total instanceof Real sum && error != 0 && Double.isFinite(error)
                ? Real.of(sum.toDouble() + error)
                : total;
    }

    private static Value reverse(Value value) {
        if (value instanceof Str string) {
            return string.withText(new StringBuilder(string.text()).reverse().toString());
        }
        List<Value> items = defined(value);
        Collections.reverse(items);
        return new ListValue(items);
    }

    private static Value batch(List<Value> items, Parameters given) {
        Value size = given.get("linecount");
        ListValue rows = new ListValue();
        ListValue row = new ListValue();
        for (Value item : items) {
            if (size.equals(Int.of(row.size()))) {
                rows.add(row);
                row = new ListValue();
            }
            row.add(item);
        }
        if (row.size() > 0) {
            Value filler = given.optional("fill_with");
            while (filler != null && row.size() < given.integer("linecount")) {
                row.add(filler);
            }
            rows.add(row);
        }
        return rows;
    }

    private static Value slice(List<Value> items, Parameters given) {
        int count = given.integer("slices");
        if (count == 0) {
            throw Fault.evaluation("slice cannot make 0 slices");
        }
        Limit.ITEMS.check(count);
        Value filler = given.optional("fill_with");
        ListValue columns = new ListValue();
        int start = 0;
        for (int i = 0; i < count; i++) {
            boolean longer = i < items.size() % count;
            ListValue column = new ListValue(items.subList(start, start + items.size() / count + (longer ? 1 : 0)));
            start += column.size();
            if (filler != null && !longer) {
                column.add(filler);
            }
            columns.add(column);
        }
        return columns;
    }
}
