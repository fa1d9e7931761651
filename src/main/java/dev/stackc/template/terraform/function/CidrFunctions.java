package dev.stackc.template.terraform.function;

import dev.stackc.net.Cidr;
import dev.stackc.template.terraform.data.Hcl;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The network functions. */
final class CidrFunctions {
    static final String NAMES = " cidrcontains cidrhost cidrnetmask cidrsubnet cidrsubnets ";

    private CidrFunctions() {}

    static Hcl call(Args args) {
        return switch (args.name()) {
            case "cidrcontains" -> contains(args.exactly(2));
            case "cidrhost" -> host(args.exactly(2));
            case "cidrnetmask" -> netmask(args.exactly(1));
            case "cidrsubnet" -> subnet(args.exactly(3));
            case "cidrsubnets" -> subnets(args.between(1, Args.UNLIMITED));
            default -> throw args.unanswered();
        };
    }

    private static Hcl contains(Args args) {
        Cidr outer = network(args, 0);
        Cidr inner = args.text(1).contains("/") ? network(args, 1) : address(args.text(1));
        if (inner == null) {
            throw args.wrong(1, "is no address or network");
        }
        if (inner.width() != outer.width()) {
            throw args.fail("cannot compare IPv4 with IPv6");
        }
        return Hcl.of(outer.contains(inner));
    }

    private static Hcl host(Args args) {
        Cidr network = network(args, 0);
        Cidr host = network.nth(args.whole(1));
        if (host == null) {
            throw args.fail("finds no host " + args.whole(1) + " in a network of " + network.size() + " addresses");
        }
        return Hcl.of(addressText(host));
    }

    private static Hcl netmask(Args args) {
        Cidr network = network(args, 0);
        if (network.width() != Cidr.IPV4) {
            throw args.wrong(0, "must be IPv4, since IPv6 has no netmasks");
        }
        return Hcl.of(network.at(network.netmask()).canonicalAddress());
    }

    private static Hcl subnet(Args args) {
        Cidr network = network(args, 0);
        Cidr first = extended(args, network, 1);
        Cidr start = args.whole(2).signum() < 0 ? null : network.subnet(first.prefix(), args.whole(2));
        if (start == null) {
            throw args.fail("finds no subnet " + args.whole(2) + " among the "
                    + network.size().divide(first.size()) + " that " + args.integer(1) + " more bits give");
        }
        return Hcl.of(addressText(start) + "/" + first.prefix());
    }

    /** Each subnet starts at the first boundary of its size after the one before. */
    private static Hcl subnets(Args args) {
        Cidr network = network(args, 0);
        List<String> subnets = new ArrayList<>();
        BigInteger used = BigInteger.ZERO;
        for (int i = 1; i < args.size(); i++) {
            Cidr sized = extended(args, network, i);
            if (args.integer(i) < 1 || args.integer(i) > 32) {
                throw args.wrong(i, "must be from 1 to 32");
            }
            BigInteger offset = used.add(used.negate().mod(sized.size()));
            Cidr start = network.nth(offset);
            if (start == null) {
                throw args.fail("has no room left for the /" + sized.prefix() + " of argument " + (i + 1));
            }
            subnets.add(addressText(start) + "/" + sized.prefix());
            used = offset.add(sized.size());
        }
        return Hcl.strings(subnets);
    }

    private static Cidr extended(Args args, Cidr network, int index) {
        long bits = args.integer(index);
        int spare = network.width() - network.prefix();
        if (bits < 0 || bits > spare) {
            throw args.wrong(
                    index, "must be from 0 to " + spare + ", the bits that a /" + network.prefix() + " leaves");
        }
        return network.withPrefix(network.prefix() + (int) bits);
    }

    private static Cidr network(Args args, int index) {
        String[] parts = args.text(index).split("/", 2);
        Cidr address = parts.length == 2 && parts[1].matches("[0-9]{1,6}") ? address(parts[0]) : null;
        if (address == null || Integer.parseInt(parts[1]) > address.width()) {
            throw args.wrong(index, "is no network such as 10.0.0.0/16");
        }
        return address.withPrefix(Integer.parseInt(parts[1])).network();
    }

    /** Terraform still reads leading zeros, and as decimal. */
    private static @Nullable Cidr address(String text) {
        return Cidr.parseAddress(text.replaceAll("\\b0{1,9}(?=\\w)", ""));
    }

    private static String addressText(Cidr address) {
        return Objects.requireNonNullElse(address.mappedIpv4(), address).canonicalAddress();
    }
}
