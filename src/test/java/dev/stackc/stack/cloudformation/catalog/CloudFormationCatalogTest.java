package dev.stackc.stack.cloudformation.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CloudFormationCatalogTest {
    @Test
    void knowsWhatForcesReplacement() {
        assertThat(CloudFormationCatalog.forcesReplacement("AWS::EC2::Instance", List.of("ImageId")))
                .isTrue();
        assertThat(CloudFormationCatalog.forcesReplacement(
                        "AWS::EC2::Instance", List.of("NetworkInterfaces", "0", "SubnetId")))
                .isTrue();
        assertThat(CloudFormationCatalog.forcesReplacement("AWS::EC2::Instance", List.of("Tags")))
                .isFalse();
        assertThat(CloudFormationCatalog.forcesReplacement("AWS::EC2::Instance", List.of("InstanceType")))
                .isFalse();
        assertThat(CloudFormationCatalog.forcesReplacement("No::../Such::Type", List.of("ImageId")))
                .isFalse();
    }

    @Test
    void knowsWhatMayForceReplacement() {
        assertThat(CloudFormationCatalog.mayForceReplacement("AWS::EC2::Instance", List.of("InstanceType")))
                .isTrue();
        assertThat(CloudFormationCatalog.mayForceReplacement("AWS::EC2::Instance", List.of("ImageId")))
                .isFalse();
        assertThat(CloudFormationCatalog.mayForceReplacement("AWS::EC2::Instance", List.of("Tags")))
                .isFalse();
    }
}
