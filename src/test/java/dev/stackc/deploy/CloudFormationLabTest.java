package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CloudFormationLabTest extends Lab {
    private static final String QUEUE = """
            AWSTemplateFormatVersion: "2010-09-09"
            Resources:
              Queue:
                Type: AWS::SQS::Queue
                Properties: {QueueName: NAME, VisibilityTimeout: {{ seconds | default(30) }} }
            """;

    /** Prints a Python expression over boto3's clients. */
    private String boto3(String expression) throws Exception {
        return witness(environment.get("LAB_PYTHON"), "-c", """
                import boto3
                name = "%s"
                cfn, sqs, s3 = map(boto3.client, ["cloudformation", "sqs", "s3"])
                stack = lambda: cfn.describe_stacks(StackName=name)["Stacks"][0]
                queues = lambda: sqs.list_queues(QueueNamePrefix=name).get("QueueUrls", [])
                seconds = lambda: [sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])
                                   ["Attributes"]["VisibilityTimeout"] for url in queues()]
                print(%s)""".formatted(name, expression));
    }

    @Test
    void lifeCycle() throws Exception {
        String state = "stack()['StackStatus'], seconds(), cfn.list_change_sets(StackName=name)['Summaries']";
        folder().with("stackc.yaml", "stacks: {queue: {files: {stack.yaml: queue.j2}, deploy: {name: " + name + "}}}")
                .with("queue.j2", QUEUE.replace("NAME", name) + "Outputs: {Queue: {Value: !GetAtt Queue.QueueName}}\n");
        assertThat(succeeds("deploy queue --yes")).endsWith("Queue: " + name + "\n");
        assertThat(succeeds("deploy queue --yes")).contains("no changes");
        assertThat(succeeds("plan queue -e seconds=60")).contains("VisibilityTimeout: 30 -> 60");
        assertThat(boto3(state)).isEqualTo("CREATE_COMPLETE ['30'] []");

        succeeds("deploy queue --yes -e seconds=60");
        assertThat(boto3(state)).isEqualTo("UPDATE_COMPLETE ['60'] []");

        succeeds("delete queue --yes");
        assertThat(boto3("queues()")).isEqualTo("[]");
        assertThat(boto3("stack()")).contains("does not exist");
    }

    @Test
    void storedInputsAndInstancesAreReadBySignedRequests() throws Exception {
        boto3("boto3.client('ssm').put_parameter(Name='/' + name + '/seconds', Value='45', Type='String')");
        String instance = boto3(
                "boto3.client('ec2').run_instances(ImageId='ami-12c6146b', MinCount=1, MaxCount=1, TagSpecifications="
                        + "[{'ResourceType': 'instance', 'Tags': [{'Key': 'lab', 'Value': name}]}])['Instances'][0]['InstanceId']");
        folder().with("stackc.yaml", """
                        stacks:
                          queue:
                            files: {stack.yaml: queue.j2}
                            inputs: {seconds: {ssm: /%1$s/seconds}, all: {ssm: /%1$s}}
                            deploy: {name: %1$s, wait_for: [{instances: {lab: %1$s}, timeout: 5}]}
                        """.formatted(name))
                .with("queue.j2", QUEUE.replace("NAME", name) + "Outputs: {Seen: {Value: '{{ all.seconds }}'}}\n");
        assertThat(succeeds("deploy queue --yes")).endsWith("Seen: 45\n");
        assertThat(boto3("seconds()")).isEqualTo("['45']");
        succeeds("delete queue --yes");
        boto3(
                "boto3.client('ssm').delete_parameter(Name='/' + name + '/seconds'), boto3.client('ec2').terminate_instances(InstanceIds=['"
                        + instance + "'])");
    }

    @Test
    void largeAndNestedTemplatesGoThroughTheBucket() throws Exception {
        boto3("s3.create_bucket(Bucket=name)");
        folder().with("stackc.yaml", """
                        stacks:
                          queue:
                            files: {stack.yaml: outer.j2, lib/queue.yaml: queue.j2}
                            deploy: {template: stack.yaml, name: %1$s, bucket: %1$s}
                        """.formatted(name))
                .with("queue.j2", QUEUE.replace("NAME", name))
                .with("outer.j2", """
                        AWSTemplateFormatVersion: "2010-09-09"
                        # {{ 'x' * 52000 }}
                        Resources:
                          Inner: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: lib/queue.yaml}}
                        """);
        succeeds("deploy queue --yes");
        assertThat(boto3("seconds(), s3.list_objects_v2(Bucket=name)['KeyCount']"))
                .isEqualTo("['30'] 2");
        assertThat(succeeds("plan queue")).contains("no changes");
        assertThat(succeeds("plan queue -e seconds=60")).contains("~ Inner/Queue", "VisibilityTimeout: 30 -> 60");
        succeeds("delete queue --yes");
    }
}
