package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.service.CloudFormationOutsideNetwork;
import dev.stackc.check.cloudformation.rule.service.CloudFormationOverlappingSubnets;
import dev.stackc.check.cloudformation.rule.service.CloudFormationReversedPorts;
import dev.stackc.document.Node;
import dev.stackc.net.Cidr;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Addresses and ports that cannot be what was meant. Only values that no parameter can change are judged. */
public final class Networks {
    private final IndexedTemplate template;
    private final Set<String> extendedVpcs = new HashSet<>();
    private final Map<String, List<Subnet>> subnetsByVpc = new HashMap<>();

    private record Subnet(DeclaredResource resource, Cidr block) {}

    private Networks(IndexedTemplate template) {
        this.template = template;
    }

    public static void check(IndexedTemplate template) {
        Networks networks = new Networks(template);
        for (DeclaredResource resource : template.resources()) {
            DeclaredResource vpc =
                    resource.is("AWS::EC2::VPCCidrBlock") ? template.target(resource.property("VpcId")) : null;
            if (vpc != null && WrittenValues.lacks(resource.properties(), "AmazonProvidedIpv6CidrBlock")) {
                networks.extendedVpcs.add(vpc.name());
            }
        }
        for (DeclaredResource resource : template.resources()) {
            networks.resource(resource);
        }
    }

    private void resource(DeclaredResource resource) {
        Node properties = resource.properties();
        switch (resource.type()) {
            case "AWS::EC2::Subnet" -> subnet(resource);
            case "AWS::EC2::Instance" -> {
                addresses(properties, "");
                addresses(properties, "NetworkInterfaces/*");
            }
            case "AWS::EC2::NetworkInterface", "AWS::EC2::NatGateway" -> addresses(properties, "");
            case "AWS::EC2::LaunchTemplate" -> addresses(properties, "LaunchTemplateData/NetworkInterfaces/*");
            case "AWS::EC2::SecurityGroup" -> {
                ports(properties, "SecurityGroupIngress/*");
                ports(properties, "SecurityGroupEgress/*");
            }
            case "AWS::EC2::SecurityGroupIngress", "AWS::EC2::SecurityGroupEgress" -> ports(properties, "");
            case "AWS::EC2::NetworkAclEntry" -> {
                for (Node range : WrittenValues.at(properties, "PortRange")) {
                    range(range.get("From"), range.get("To"));
                }
            }
            default -> {}
        }
    }

    /** A value's text, through a lookup in a mapping with keys that are written out. */
    private @Nullable String text(@Nullable Node value) {
        Intrinsic call = Intrinsic.of(value);
        if (call == null || !call.is("Fn::FindInMap")) {
            return WrittenValues.text(value);
        }
        Node found = template.declaration(Section.MAPPINGS, WrittenValues.text(call.item(0)));
        for (int level = 1; level < 3; level++) {
            String key = WrittenValues.text(call.item(level));
            found = found == null || key == null ? null : found.get(key);
        }
        return WrittenValues.text(found);
    }

    private @Nullable Cidr block(@Nullable Node value) {
        String text = text(value);
        return text == null ? null : Cidr.parseIpv4(text);
    }

    private void subnet(DeclaredResource subnet) {
        Node cidr = subnet.property("CidrBlock");
        Node vpcId = subnet.property("VpcId");
        Cidr block = block(cidr);
        if (cidr == null || vpcId == null || block == null) {
            return;
        }
        DeclaredResource vpc = template.target(vpcId);
        if (vpc != null && vpc.is("AWS::EC2::VPC") && !extendedVpcs.contains(vpc.name())) {
            requireInside(cidr, vpc, "VPC");
        }
        String key = vpc == null ? vpcId.toValue().repr() : vpc.name();
        List<Subnet> siblings = subnetsByVpc.computeIfAbsent(key, unseen -> new ArrayList<>());
        for (Subnet earlier : siblings) {
            if (earlier.block().overlaps(block) && earlier.resource().coexistsWith(subnet)) {
                template.findings()
                        .report(
                                CloudFormationOverlappingSubnets.RULE,
                                cidr,
                                text(cidr) + " overlaps the subnet "
                                        + Wording.quote(earlier.resource().name()) + ", "
                                        + text(earlier.resource().property("CidrBlock")));
                return;
            }
        }
        if (siblings.size() < Section.RESOURCES.quota) {
            siblings.add(new Subnet(subnet, block));
        }
    }

    private void addresses(Node properties, String path) {
        for (Node holder : WrittenValues.at(properties, path)) {
            DeclaredResource subnet = template.target(holder.get("SubnetId"));
            if (subnet != null && subnet.is("AWS::EC2::Subnet")) {
                for (String place : List.of("PrivateIpAddress", "PrivateIpAddresses/*/PrivateIpAddress")) {
                    for (Node address : WrittenValues.at(holder, place)) {
                        requireInside(address, subnet, "subnet");
                    }
                }
            }
        }
    }

    private void requireInside(Node value, DeclaredResource network, String noun) {
        Node cidr = network.property("CidrBlock");
        Cidr inner = block(value);
        Cidr outer = block(cidr);
        if (inner != null && outer != null && !outer.contains(inner)) {
            template.findings()
                    .report(
                            CloudFormationOutsideNetwork.RULE,
                            value,
                            text(value) + " is outside the " + noun + " " + Wording.quote(network.name()) + ", "
                                    + text(cidr));
        }
    }

    private void ports(Node properties, String path) {
        for (Node rule : WrittenValues.at(properties, path)) {
            // For ICMP the two numbers are a type and a code.
            String protocol = String.valueOf(text(rule.get("IpProtocol"))).toLowerCase(Locale.ROOT);
            if (List.of("tcp", "udp", "6", "17").contains(protocol)) {
                range(rule.get("FromPort"), rule.get("ToPort"));
            }
        }
    }

    private void range(@Nullable Node from, @Nullable Node to) {
        BigDecimal first = WrittenValues.number(from);
        BigDecimal last = WrittenValues.number(to);
        if (from != null && first != null && last != null && first.compareTo(last) > 0) {
            template.findings()
                    .report(
                            CloudFormationReversedPorts.RULE,
                            from,
                            "the ports run backwards, from " + first + " to " + last);
        }
    }
}
