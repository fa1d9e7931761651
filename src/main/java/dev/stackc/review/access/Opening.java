package dev.stackc.review.access;

import dev.stackc.net.Cidr;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A rule that lets traffic in.
 *
 * @param group the security group that it belongs to, however it is attached
 * @param protocol empty for any
 * @param from empty for every port
 */
record Opening(Declared resource, String group, String protocol, String from, String to, String source) {
    static final Set<String> TYPES = Set.of(
            "OS::Neutron::SecurityGroup",
            "OS::Neutron::SecurityGroupRule",
            "AWS::EC2::SecurityGroup",
            "AWS::EC2::SecurityGroupIngress");

    private static final Map<String, String> PROTOCOLS =
            Map.of("-1", "", "all", "", "any", "", "0", "", "1", "icmp", "6", "tcp", "17", "udp");

    static List<Opening> of(Declared resource) {
        Value properties = resource.properties();
        Stream<Opening> openings = switch (resource.type()) {
            case "OS::Neutron::SecurityGroup" ->
                Declared.each(properties, "rules").stream()
                        .flatMap(rule -> neutron(resource, resource.address(), rule, true));
            case "OS::Neutron::SecurityGroupRule" ->
                neutron(resource, Declared.text(properties, "security_group"), properties, false);
            case "AWS::EC2::SecurityGroup" ->
                Declared.each(properties, "SecurityGroupIngress").stream()
                        .map(rule -> aws(resource, resource.address(), rule));
            case "AWS::EC2::SecurityGroupIngress" ->
                Stream.of(aws(resource, Declared.text(properties, "GroupId", "GroupName"), properties));
            default -> Stream.empty();
        };
        return openings.toList();
    }

    /** Inside a group, Heat passes a remote group on only in that mode, and takes none to mean the group itself. */
    private static Stream<Opening> neutron(Declared resource, String group, Value rule, boolean inline) {
        if (Declared.text(rule, "direction").equals("egress")) {
            return Stream.empty();
        }
        boolean byGroup = Declared.text(rule, "remote_mode").equals("remote_group_id");
        String source =
                Declared.text(rule, byGroup ? "remote_group_id" : "remote_ip_prefix", inline ? "" : "remote_group");
        String everywhere = Declared.text(rule, "ethertype").equals("IPv6") ? "::/0" : "0.0.0.0/0";
        return Stream.of(of(
                resource,
                group,
                Declared.text(rule, "protocol"),
                Declared.text(rule, "port_range_min"),
                Declared.text(rule, "port_range_max"),
                !source.isEmpty() ? source : byGroup ? group : everywhere));
    }

    private static Opening aws(Declared resource, String group, Value rule) {
        return of(
                resource,
                group,
                Declared.text(rule, "IpProtocol"),
                Declared.text(rule, "FromPort"),
                Declared.text(rule, "ToPort"),
                Declared.text(
                        rule,
                        "CidrIp",
                        "CidrIpv6",
                        "SourceSecurityGroupId",
                        "SourceSecurityGroupName",
                        "SourcePrefixListId"));
    }

    private static Opening of(Declared resource, String group, String written, String from, String to, String source) {
        String protocol = PROTOCOLS.getOrDefault(written.toLowerCase(Locale.ROOT), written.toLowerCase(Locale.ROOT));
        boolean every = protocol.isEmpty()
                || from.isEmpty()
                || from.equals("-1")
                || (from.matches("[01]") && to.equals("65535"));
        return new Opening(
                resource,
                group,
                protocol,
                every ? "" : from,
                every ? "" : to.isEmpty() || to.equals("-1") ? from : to,
                source);
    }

    /** Whether this lets in all that the other does. What cannot be compared must be the same. */
    boolean covers(Opening other) {
        Cidr network = Cidr.parseNetwork(source);
        Cidr theirs = Cidr.parseNetwork(other.source);
        boolean numbers = !protocol.startsWith("icmp")
                && Stream.of(from, to, other.from, other.to).allMatch(port -> port.matches("\\d{1,5}"));
        return (protocol.isEmpty() || protocol.equals(other.protocol))
                && (from.isEmpty()
                        || (numbers
                                ? Integer.parseInt(from) <= Integer.parseInt(other.from)
                                        && Integer.parseInt(other.to) <= Integer.parseInt(to)
                                : from.equals(other.from) && to.equals(other.to)))
                && (source.equals(other.source) || (network != null && theirs != null && network.contains(theirs)));
    }

    boolean isWorldwide() {
        return source.endsWith("/0");
    }

    String phrase() {
        String ports = from.isEmpty() ? "" : " " + (from.equals(to) ? from : from + "-" + to);
        String what = protocol.isEmpty() ? "all traffic" : (from.isEmpty() ? "all " : "") + protocol + ports;
        return what + " from "
                + (source.isEmpty()
                        ? "a source that is not known"
                        : isWorldwide() ? (source.contains(":") ? "any IPv6 address" : "anywhere") : source);
    }
}
