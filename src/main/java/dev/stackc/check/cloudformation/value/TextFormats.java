package dev.stackc.check.cloudformation.value;

import dev.stackc.net.Cidr;
import dev.stackc.schema.SchemaPatterns;
import org.jspecify.annotations.Nullable;

/** The named forms of text that the schemas demand. */
public final class TextFormats {
    private static final String SHORT_OR_LONG_ID = "-([0-9a-fA-F]{8}|[0-9a-fA-F]{17})$";

    private TextFormats() {}

    /** What the format demands, such as "be a subnet ID", where the text does not have it. */
    static @Nullable String unmet(String format, String text, SchemaPatterns patterns) {

        String pattern = switch (format) {
            case "AWS::EC2::SecurityGroup.Id" -> "^sg" + SHORT_OR_LONG_ID;
            case "AWS::EC2::Subnet.Id" -> "^subnet" + SHORT_OR_LONG_ID;
            case "AWS::EC2::VPC.Id" -> "^vpc" + SHORT_OR_LONG_ID;
            case "AWS::EC2::Image.Id" -> "^(ami-([0-9a-z]{8}|[0-9a-z]{17})$|resolve:ssm)";
            case "AWS::EC2::SecurityGroup.Name" -> "^[-a-zA-Z0-9 ._:/()#,@\\[\\]+=&;{}!$*]+$";
            case "AWS::IAM::Role.Arn" -> "^arn:aws[-a-z]*:iam::\\d{12}:role/";
            case "AWS::Logs::LogGroup.Name" -> "^[-._/#A-Za-z0-9]{1,512}$";

            default -> null;
        };
        boolean unmet = switch (format) {
            case "ipv4-network" -> Cidr.parseIpv4(text) == null;
            case "ipv6-network" ->
                !text.contains(":") || (Cidr.parseNetwork(text) == null && Cidr.parseAddress(text) == null);
            case "ipv4", "ipv6" -> text.contains(":") != format.equals("ipv6") || Cidr.parseAddress(text) == null;
            default -> pattern != null && patterns.isAbsent(pattern, text);
        };
        return unmet ? "be " + described(format) : null;
    }

    static String described(String format) {
        return switch (format) {
            case "AWS::EC2::SecurityGroup.Id" -> "a security group ID";
            case "AWS::EC2::SecurityGroup.Ids" -> "a list of security group IDs";
            case "AWS::EC2::SecurityGroup.Name" -> "a security group name";
            case "AWS::EC2::SecurityGroup.Names" -> "a list of security group names";
            case "AWS::EC2::Subnet.Id" -> "a subnet ID";
            case "AWS::EC2::Subnet.Ids" -> "a list of subnet IDs";
            case "AWS::EC2::VPC.Id" -> "a VPC ID";
            case "AWS::EC2::Image.Id" -> "an image ID";
            case "AWS::IAM::Role.Arn" -> "a role's ARN";
            case "AWS::Logs::LogGroup.Name" -> "a log group name";
            case "ipv4" -> "an IPv4 address";
            case "ipv6" -> "an IPv6 address";
            case "ipv4-network" -> "an IPv4 network";
            case "ipv6-network" -> "an IPv6 network";
            default -> format;
        };
    }
}
