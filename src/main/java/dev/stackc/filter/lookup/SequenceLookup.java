package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.python.PercentFormat;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.value.ListValue;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code sequence} lookup: {@code start=1 end=9 stride=2 format=web%02d}, or {@code 1-9/2:web%02d} for short. */
final class SequenceLookup {
    private static final List<String> OPTIONS = List.of("start", "end", "stride", "format", "count");
    private static final Pattern SHORT_FORM = Pattern.compile("(?:(\\d++)-)?(\\d++)(?:/(\\d++))?(?::(.+))?");

    private SequenceLookup() {}

    static ListValue run(Call call) {
        List<String> terms = LookupOptions.terms(call);
        ListValue results = new ListValue();
        for (String term : terms.isEmpty() && !call.arguments().named().isEmpty() ? List.of("") : terms) {
            LookupOptions options = new LookupOptions(call);
            Matcher brief = SHORT_FORM.matcher(term);
            if (brief.matches()) {
                for (int i = 0; i < brief.groupCount(); i++) {
                    if (brief.group(i + 1) != null) {
                        options.setInline(OPTIONS.get(i), brief.group(i + 1), OPTIONS);
                    }
                }
            } else if (!options.takeInline(term, OPTIONS).isEmpty()) {
                throw Fault.evaluation("the sequence lookup needs a term such as 'start=1 end=5' or '1-5'");
            }
            generate(options, results, call.host().budget());
        }
        return results;
    }

    private static void generate(LookupOptions options, ListValue results, Budget budget) {
        boolean counted = options.optional("count") != null;
        if (counted == (options.optional("end") != null)) {
            throw Fault.evaluation("the sequence lookup needs either end or count");
        }
        long start = options.integer("start", 1);
        long stride = options.integer("stride", 1);
        long count = options.integer("count", 1);
        if (count == 0 || stride == 0) {
            return;
        }
        if (Math.abs((double) count * (double) stride) > 1e18) {
            throw options.wrong("count", "smaller");
        }
        long end = options.integer("end", start + count * stride - 1);
        if (Long.signum(end - start) == -Long.signum(stride)) {
            throw options.wrong("stride", stride > 0 ? "negative to count down" : "positive to count up");
        }
        String format = options.string("format", "%d");
        if (format.chars().filter(c -> c == '%').count() != 1) {
            throw options.wrong("format", "a text with one %, such as web%02d");
        }
        for (Value number : new Range(start, end + Long.signum(stride), stride).iterate()) {
            Str text = PercentFormat.format(Str.of(format), number);
            budget.spend(1 + text.text().length() / 16);
            results.add(text);
        }
    }
}
