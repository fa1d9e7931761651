package dev.stackc.stack.cloudformation;

import dev.stackc.net.Cidr;
import dev.stackc.source.Span;
import dev.stackc.stack.Term;
import java.math.BigInteger;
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
        Cidr range = network == null ? null : Cidr.parseIpv4(network);
        int count = number(arguments.get(1));
        int hostBits = number(arguments.get(2));
        if (range == null
                || count < 1
                || count > MOST_BLOCKS
                || hostBits < 1
                || hostBits > Cidr.IPV4 - range.prefix()) {
            return null;
        }
        List<Term> blocks = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Cidr block = range.subnet(Cidr.IPV4 - hostBits, BigInteger.valueOf(index));
            if (block == null) {
                return null;
            }
            blocks.add(Term.of(block.toString(), span));
        }
        return new Term.Items(span, blocks);
    }

    private static int number(Term term) {
        String text = CloudFormationText.asString(term).text();
        return text != null && text.matches("\\d{1,3}") ? Integer.parseInt(text) : -1;
    }
}
