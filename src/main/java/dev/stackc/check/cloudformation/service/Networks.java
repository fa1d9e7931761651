package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.service.CloudFormationHostBits;
import dev.stackc.check.cloudformation.rule.service.CloudFormationMissingDependency;
import dev.stackc.check.cloudformation.rule.service.CloudFormationOutsideNetwork;
import dev.stackc.check.cloudformation.rule.service.CloudFormationOverlappingSubnets;
import dev.stackc.check.cloudformation.rule.service.CloudFormationReversedPorts;
import dev.stackc.net.Cidr;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** EC2: addresses and ports that cannot be what was meant, routes that come too early, and an instance's image. */
public record Networks(ServiceFindings found) {
    private static final String VPC = "AWS::EC2::VPC";

    public void check() {
        Term properties = found.properties();
        switch (found.resource().type()) {
            case VPC, "AWS::EC2::VPCCidrBlock" -> canonical(properties.get("CidrBlock"));
            case "AWS::EC2::Subnet" -> subnet(properties);
            case "AWS::EC2::Instance" -> {
                addresses("");
                addresses("NetworkInterfaces/*");
                image(properties);
            }
            case "AWS::EC2::NetworkInterface", "AWS::EC2::NatGateway" -> addresses("");
            case "AWS::EC2::LaunchTemplate" -> addresses("LaunchTemplateData/NetworkInterfaces/*");
            case "AWS::EC2::SecurityGroup" -> {
                rules("SecurityGroupIngress/*");
                rules("SecurityGroupEgress/*");
            }
            case "AWS::EC2::SecurityGroupIngress", "AWS::EC2::SecurityGroupEgress" -> rules("");
            case "AWS::EC2::NetworkAclEntry" -> {
                canonical(properties.get("CidrBlock"));
                for (Term range : Terms.at(properties, "PortRange")) {
                    range(range.get("From"), range.get("To"));
                }
            }
            case "AWS::EC2::Route" -> {
                canonical(properties.get("DestinationCidrBlock"));
                attached(properties.get("GatewayId"));
            }
            case "AWS::EC2::VPNGatewayRoutePropagation" -> attached(properties.get("VpnGatewayId"));
            default -> {}
        }
    }

    private static @Nullable Cidr block(@Nullable Term value) {
        String text = Terms.text(value);
        return text == null ? null : text.contains("/") ? Cidr.parseNetwork(text) : Cidr.parseAddress(text);
    }

    private void canonical(@Nullable Term value) {
        String text = Terms.text(value);
        Cidr block = block(value);
        // Most rules are for 0.0.0.0/0, for which the address library need not load.
        if (value != null && block != null && block.value().signum() != 0 && block.hasHostBits()) {
            found.report(
                    CloudFormationHostBits.RULE,
                    value,
                    text + " has host bits set, so AWS takes it for " + block.network(),
                    null);
        }
    }

    private void subnet(Term properties) {
        Term vpcId = properties.get("VpcId");
        Resource vpc = Terms.target(vpcId, VPC);
        if (vpc != null) {
            List<Term> ranges = Terms.at(vpc.properties(), "CidrBlock");
            boolean known = !ranges.isEmpty();
            for (Resource more : found.others("AWS::EC2::VPCCidrBlock")) {
                if (vpc.equals(Terms.target(more.properties().get("VpcId"), VPC))) {
                    ranges.addAll(Terms.at(more.properties(), "CidrBlock"));
                    known &= Terms.lacks(more.properties(), "Ipv4IpamPoolId");
                }
            }
            requireInside(known ? properties.get("CidrBlock") : null, ranges, "VPC " + Wording.quote(vpc.name()));
        }
        for (String key : List.of("CidrBlock", "Ipv6CidrBlock")) {
            Term cidr = properties.get(key);
            Cidr block = block(cidr);
            if (cidr == null || block == null || vpcId == null) {
                continue;
            }
            for (Resource earlier : found.earlierCompanions()) {
                Cidr taken = block(earlier.properties().get(key));
                if (taken != null
                        && taken.overlaps(block)
                        && isSameVpc(vpcId, earlier.properties().get("VpcId"))) {
                    found.report(
                            CloudFormationOverlappingSubnets.RULE,
                            cidr,
                            Terms.text(cidr) + " overlaps the subnet " + Wording.quote(earlier.name()) + ", "
                                    + Terms.text(earlier.properties(), key),
                            null);
                }
            }
            canonical(cidr);
        }
    }

    private static boolean isSameVpc(Term id, @Nullable Term other) {
        Resource vpc = Terms.target(id, VPC);
        return other != null
                && (vpc != null
                        ? vpc.equals(Terms.target(other, VPC))
                        : Terms.identity(id).equals(Terms.identity(other)));
    }

    private void addresses(String path) {
        for (Term holder : Terms.at(found.properties(), path)) {
            Resource subnet = Terms.target(holder.get("SubnetId"), "AWS::EC2::Subnet");
            for (String place : List.of("PrivateIpAddress", "PrivateIpAddresses/*/PrivateIpAddress")) {
                for (Term address : Terms.at(holder, place)) {
                    if (subnet != null) {
                        requireInside(
                                address,
                                Terms.at(subnet.properties(), "CidrBlock"),
                                "subnet " + Wording.quote(subnet.name()));
                    }
                }
            }
        }
    }

    private void requireInside(@Nullable Term value, List<Term> ranges, String network) {
        Cidr inner = block(value);
        Set<String> texts = Terms.texts(ranges);
        if (value == null || inner == null || texts == null || texts.isEmpty()) {
            return;
        }
        for (Term range : ranges) {
            Cidr outer = block(range);
            if (outer == null || outer.contains(inner)) {
                return;
            }
        }
        found.report(
                CloudFormationOutsideNetwork.RULE,
                value,
                Terms.text(value) + " is outside the " + network + ", " + String.join(" and ", texts),
                null);
    }

    private void rules(String path) {
        for (Term rule : Terms.at(found.properties(), path)) {
            canonical(rule.get("CidrIp"));
            canonical(rule.get("CidrIpv6"));
            // For ICMP the two numbers are a type and a code.
            String protocol = String.valueOf(Terms.text(rule, "IpProtocol")).toLowerCase(Locale.ROOT);
            if (List.of("tcp", "udp", "6", "17").contains(protocol)) {
                range(rule.get("FromPort"), rule.get("ToPort"));
            }
        }
    }

    private void range(@Nullable Term from, @Nullable Term to) {
        Long first = Terms.whole(from);
        Long last = Terms.whole(to);
        if (from != null && first != null && last != null && first > last) {
            found.report(
                    CloudFormationReversedPorts.RULE,
                    from,
                    "the ports run backwards, from " + first + " to " + last,
                    null);
        }
    }

    private void attached(@Nullable Term id) {
        if (!(id instanceof Term.Reference gateway)) {
            return;
        }
        Resource attachment = null;
        for (Resource each : found.others("AWS::EC2::VPCGatewayAttachment")) {
            if (each.dependencies().containsKey(gateway.target())) {
                attachment = each;
                if (waitsFor(found.resource(), each)) {
                    return;
                }
            }
        }
        if (attachment != null) {
            found.report(
                    CloudFormationMissingDependency.RULE,
                    id,
                    Wording.quote(found.resource().name())
                            + " may be created before its gateway is attached, which EC2 refuses",
                    "add DependsOn: " + attachment.name());
        }
    }

    private static boolean waitsFor(Resource first, Resource other) {
        Set<Resource> seen = new HashSet<>();
        Deque<Resource> next = new ArrayDeque<>(List.of(first));
        while (!next.isEmpty()) {
            for (Resource awaited : next.pop().dependencies().keySet()) {
                if (seen.add(awaited)) {
                    next.add(awaited);
                }
            }
        }
        return seen.contains(other);
    }

    private void image(Term properties) {
        boolean inLaunchTemplate = false;
        for (Term reference : Terms.at(properties, "LaunchTemplate")) {
            Resource launch = Terms.target(reference.get("LaunchTemplateId"), "AWS::EC2::LaunchTemplate");
            inLaunchTemplate |=
                    launch == null || !Terms.lacks(launch.properties().get("LaunchTemplateData"), "ImageId");
        }
        if (Terms.lacks(properties, "ImageId") && !inLaunchTemplate) {
            found.needs("\"ImageId\", or a launch template that has one");
        }
    }
}
