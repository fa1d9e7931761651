package dev.stackc.review.summary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What opens a port or widens a permission, and what only looks so. */
class AccessTest {
    @TempDir
    Path root;

    private List<String> verdict(String part, String template, String before, String after) {
        return PullRequest.in(root)
                .with("stack.j2", template.replace("HERE", before))
                .commit()
                .with("stack.j2", template.replace("HERE", after))
                .verdict(part);
    }

    private static List<String> expected(String line) {
        return line.equals("-") ? List.of() : List.of(line);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            [] => [{protocol: tcp, port_range_min: 22, port_range_max: 22}] => sg: tcp 22 from anywhere
            [] => [{direction: egress}] => -
            [] => [{remote_mode: remote_group_id}] => sg: all traffic from sg
            [{protocol: tcp, remote_ip_prefix: 10.0.0.0/8}] => [{protocol: "6", port_range_min: 80, port_range_max: 90, remote_ip_prefix: 10.1.0.0/16}] => -
            [{protocol: udp, remote_ip_prefix: 10.1.0.0/16}] => [{protocol: udp, remote_ip_prefix: 10.0.0.0/8}] => sg: all udp from 10.0.0.0/8
            [{protocol: tcp}, {protocol: udp}] => [{protocol: udp}, {protocol: tcp}] => -
            [{protocol: tcp}] => [{protocol: tcp, ethertype: IPv6}] => sg: all tcp from any IPv6 address
            [{protocol: icmp}] => [] };  rule: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: {get_resource: sg}, protocol: icmp} => -
            """)
    void heatPorts(String before, String after, String line) {
        String template =
                "heat_template_version: 2016-10-14\nresources:\n  sg:\n    type: OS::Neutron::SecurityGroup\n    properties: {rules: HERE }\n";
        assertThat(verdict("opens_ports", template, before, after.replace(';', '\n')))
                .isEqualTo(expected(line));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 0.0.0.0/0 => IpProtocol: tcp, FromPort: 80, ToPort: 443, CidrIp: 0.0.0.0/0 => G: tcp 80-443 from anywhere
            IpProtocol: "-1", CidrIp: 10.0.0.0/8 => IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 10.0.0.0/8 => -
            IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 10.0.0.0/8 => IpProtocol: -1, CidrIp: 10.0.0.0/8 => G: all traffic from 10.0.0.0/8
            """)
    void awsPorts(String before, String after, String line) {
        String template =
                "Resources:\n  G:\n    Type: AWS::EC2::SecurityGroup\n    Properties: {GroupDescription: g, SecurityGroupIngress: [{ HERE }]}\n";
        assertThat(verdict("opens_ports", template, before, after)).isEqualTo(expected(line));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            {Effect: Allow, Action: s3:GetObject, Resource: a} => {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: a} => P: allows s3:PutObject on a
            {Effect: Allow, Action: "s3:Get*", Resource: "a/*"} => {Effect: Allow, Action: S3:getObject, Resource: a/b} => -
            {Effect: Allow, Action: s3:GetObject, Resource: a} => {Effect: Allow, Action: s3:GetObject, Resource: "*"} => P: allows s3:GetObject on *
            {Effect: Allow, Action: s3:GetObject, Principal: {AWS: x} } => {Effect: Allow, Action: s3:GetObject, Principal: "*"} => P: allows s3:GetObject for *
            {Effect: Allow, Action: s3:GetObject, Condition: {Bool: {a: true} } } => {Effect: Allow, Action: s3:GetObject} => P: allows s3:GetObject
            {Effect: Allow, Action: s3:GetObject} => {Effect: Allow, Action: s3:GetObject, Condition: {Bool: {a: true} } } => -
            {Effect: Deny, Action: [s3:GetObject, s3:PutObject]} => {Effect: Deny, Action: s3:GetObject} => P: no longer bars s3:PutObject
            {Effect: Deny, Action: s3:GetObject} => {Effect: Deny, Action: "s3:*"} => -
            {Effect: Allow, Action: "s3:*"} => {Effect: Allow, NotAction: "iam:*"} => P: allows all but iam:*
            """)
    void statements(String before, String after, String line) {
        String template =
                "Resources:\n  P:\n    Type: AWS::S3::BucketPolicy\n    Properties: {Bucket: b, PolicyDocument: {Statement: [HERE]} }\n";
        assertThat(verdict("widens_permissions", template, before, after)).isEqualTo(expected(line));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            AWS::IAM::User => ManagedPolicyArns: [a] => ManagedPolicyArns: [b, a] => R: allows the managed policy b
            AWS::IAM::User => PermissionsBoundary: a => Path: / => R: no longer bars what is outside the boundary a
            AWS::S3::Bucket => AccessControl: Private => AccessControl: PublicRead => R: allows the access control PublicRead
            AWS::S3::Bucket => PublicAccessBlockConfiguration: {BlockPublicAcls: true} => PublicAccessBlockConfiguration: {BlockPublicAcls: false} => R: no longer bars public access by BlockPublicAcls
            """)
    void otherPermissions(String type, String before, String after, String line) {
        String template = "Resources:\n  R:\n    Type: " + type + "\n    Properties:\n      HERE\n";
        assertThat(verdict("widens_permissions", template, before, after)).isEqualTo(expected(line));
    }
}
