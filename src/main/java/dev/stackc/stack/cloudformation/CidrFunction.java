package dev.stackc.stack.cloudformation;

import dev.stackc.net.AddressRange;
import dev.stackc.source.Span;
import dev.stackc.stack.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Fn::Cidr}, for IPv4. */
final class CidrFunction {
    private static final int MOST_BLOCKS = 256;

    private CidrFunction() {}

    /** Null where an argument is unknown, or the blocks do not fit. */
    static @Nullable Term blocks(List<Term> arguments, Span span) {
        String network = arguments.get(0).text();
        AddressRange range = network == null ? null : AddressRange.ofFour(network);
        int count = number(arguments.get(1));
        int hostBits = number(arguments.get(2));
        if (range == null
                || count < 1
                || count > MOST_BLOCKS
                || hostBits < 1
                || hostBits > 32
                || range.first().longValue() + ((long) count << hostBits) - 1
                        > range.last().longValue()) {
            return null;
        }
        List<Term> blocks = new ArrayList<>();
        for (long index = 0; index < count; index++) {
            long start = range.first().longValue() + (index << hostBits);
            blocks.add(Term.of(
                    (start >> 24) + "." + (start >> 16 & 255) + "." + (start >> 8 & 255) + "." + (start & 255) + "/"
                            + (32 - hostBits),
                    span));
        }
        return new Term.Items(span, blocks);
    }

    private static int number(Term term) {
        String text = CloudFormationText.asString(term).text();
        return text != null && text.matches("\\d{1,3}") ? Integer.parseInt(text) : -1;
    }
}
