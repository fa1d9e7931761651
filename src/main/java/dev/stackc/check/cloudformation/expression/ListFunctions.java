package dev.stackc.check.cloudformation.expression;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.net.Cidr;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.math.BigDecimal;
import java.util.List;

/** The arguments of the functions that take or give a list. */
record ListFunctions(Functions functions) {
    private static final List<String> INDEXES = List.of("Ref", "Fn::FindInMap", "Fn::If", "Fn::Length", "Fn::Select");

    void join(Intrinsic call) {
        List<Node> parts = functions.arguments(call, 2, 2, "a delimiter and a list");
        if (parts.isEmpty()) {
            return;
        }
        functions.expect(parts.get(0), "the delimiter of Fn::Join", "string", List.of());
        for (Node list : WrittenValues.at(parts.get(1), "")) {
            for (Node item : list.items()) {
                functions.fits(item, "an item of Fn::Join", "string");
            }
        }
        functions.expect(parts.get(1), "the second item of Fn::Join", "array");
    }

    void select(Intrinsic call) {
        List<Node> parts = functions.arguments(call, 2, 2, "an index and a list");
        if (parts.isEmpty()) {
            return;
        }
        functions.expect(parts.get(0), "the index of Fn::Select", "integer", INDEXES);
        functions.expect(parts.get(1), "the second item of Fn::Select", "array");
        if (parts.get(1) instanceof ListNode list) {
            within(parts.get(0), 0, list.items().size() - 1, "the index of Fn::Select");
        }
    }

    void cidr(Intrinsic call) {
        List<Node> parts = functions.arguments(call, 2, 3, "a network, a count and a number of host bits");
        if (parts.isEmpty()) {
            return;
        }
        functions.expect(parts.get(0), "the network of Fn::Cidr", "string");
        String network = WrittenValues.text(parts.get(0));
        if (network != null && !network.contains(":") && Cidr.parseIpv4(network) == null) {
            functions.fault(parts.get(0), Wording.quote(network) + " is not a network");
        }
        for (int i = 1; i < parts.size(); i++) {
            String what = i == 1 ? "the count of Fn::Cidr" : "the host bits of Fn::Cidr";
            functions.expect(parts.get(i), what, "integer");
            within(parts.get(i), 1, i == 1 ? 256 : 128, what);
        }
    }

    void zones(Node region) {
        String text =
                functions.expect(region, "the argument of Fn::GetAZs", "string") ? WrittenValues.text(region) : null;
        if (text != null && functions.template().patterns().isAbsent("^$|^[a-z]{2,4}(-[a-z]+){1,2}-\\d+$", text)) {
            functions.fault(region, Wording.quote(text) + " is not a region");
        }
    }

    private void within(Node node, int least, int most, String what) {
        BigDecimal number = WrittenValues.number(node);
        if (number != null && (number.doubleValue() < least || number.doubleValue() > most)) {
            functions.fault(
                    node, what + " must be from " + least + " to " + most + ", but this is " + number.toPlainString());
        }
    }
}
