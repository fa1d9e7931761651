package dev.stackc.check.cloudformation.index;

import java.util.List;

/** The types that a parameter may have. */
public final class ParameterTypes {
    private static final String STORED = "AWS::SSM::Parameter::Value<";
    public static final List<String> TYPES = List.of(
            "String",
            "Number",
            "CommaDelimitedList",
            "AWS::EC2::AvailabilityZone::Name",
            "AWS::EC2::Image::Id",
            "AWS::EC2::Instance::Id",
            "AWS::EC2::KeyPair::KeyName",
            "AWS::EC2::SecurityGroup::GroupName",
            "AWS::EC2::SecurityGroup::Id",
            "AWS::EC2::Subnet::Id",
            "AWS::EC2::VPC::Id",
            "AWS::EC2::Volume::Id",
            "AWS::Route53::HostedZone::Id",
            "AWS::SSM::Parameter::Name");

    private ParameterTypes() {}

    /** The service does not refuse a type that it lacks inside angle brackets. */
    public static boolean isType(String type) {
        return TYPES.contains(type) || ((type.startsWith("List<") || type.startsWith(STORED)) && type.endsWith(">"));
    }

    public static boolean isList(String type) {
        return type.contains("List<") || type.contains("CommaDelimitedList");
    }
}
