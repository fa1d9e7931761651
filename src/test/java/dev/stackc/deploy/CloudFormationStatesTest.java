package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every state in which CloudFormation can leave a stack, and the way out of it. */
class CloudFormationStatesTest extends AwsStub {
    private static final String EXPORT =
            "<Outputs><member><OutputKey>Url</OutputKey><OutputValue>u</OutputValue><ExportName>url</ExportName></member></Outputs>";

    @Test
    void aDeletionThatIsTurnedBackNamesTheImporters() {
        answers("ListImports", "<Imports><member>shop</member></Imports>");
        changesAt(
                "DeleteStack",
                stack("CREATE_COMPLETE"),
                stack("DELETE_IN_PROGRESS"),
                stack(
                        "CREATE_COMPLETE",
                        "<StackStatusReason>Export url cannot be deleted as it is in use by shop</StackStatusReason>"
                                + EXPORT));
        fails(run("delete web --yes"), 1, "deploy/failed", "the export url is imported by shop");
    }

    @Test
    void thePlanWarnsOfADroppedExportThatIsImported() {
        answers("ListImports", "<Imports><member>shop</member></Imports>");
        answers("DescribeChangeSet", "<Status>CREATE_COMPLETE</Status>");
        describes(stack("CREATE_COMPLETE", EXPORT));
        assertThat(succeeds(run("plan web")).out())
                .contains("the export url is dropped or changed", "imported by shop");
    }

    @Test
    void aCreationThatFailedWithoutRollbackIsUpdatedWithoutOne() {
        answers("DescribeChangeSet", change("Queue", "<Replacement>True</Replacement>"));
        changesAt(
                "ExecuteChangeSet",
                stack("CREATE_FAILED", "<DisableRollback>true</DisableRollback>"),
                stack("UPDATE_COMPLETE"));
        assertThat(succeeds(run("deploy web --yes")).out())
                .contains("plan: update", "fails a replacement in an update without rollback");
        assertThat(sent("ExecuteChangeSet").get(0)).containsEntry("DisableRollback", "true");
        assertThat(sent("DeleteStack")).isEmpty();
    }

    @Test
    void aFailedCleanUpIsAFailureAndRollbackIsAskedForByName() {
        answers("DescribeChangeSet", change("Queue", ""));
        changesAt("ExecuteChangeSet", stack("CREATE_COMPLETE"), stack("UPDATE_COMPLETE"));
        inTurn(
                () -> action("DescribeStackEvents"),
                result("DescribeStackEvents", ""),
                result(
                        "DescribeStackEvents",
                        "<StackEvents>" + event(4, "Slow", "", "DELETE_COMPLETE", "")
                                + event(3, "Slow", "", "DELETE_FAILED", "busy")
                                + event(2, "Old", "", "DELETE_FAILED", "not empty") + "</StackEvents>"));
        fails(run("deploy web --yes"), 1, "deploy/failed", "is updated, but could not delete Old\n");
        assertThat(sent("ExecuteChangeSet").get(0)).containsEntry("DisableRollback", "false");
    }

    @Test
    void aRollbackNamesWhatItRetained() {
        describes(missing(), stack("ROLLBACK_COMPLETE"));
        answers(
                "DescribeStackEvents",
                "<StackEvents>" + event(3, "Kept", "", "DELETE_SKIPPED", "")
                        + event(2, "Queue", "", "CREATE_FAILED", "no quota") + "</StackEvents>");
        fails(run("deploy web --yes"), 1, "web.j2:3:3", "has left Kept behind", "--recreate");
    }

    @Test
    void aFailedDeletionCanLeaveResourcesBehind() {
        changesAt("DeleteStack", stack("CREATE_COMPLETE"), stack("DELETE_FAILED"));
        cannotRun(run("delete web --yes --force"), "DELETE_FAILED, and web is not");
        fails(run("delete web --yes"), 1, "--retain RESOURCE or --force");
        succeeds(run("delete web --yes --no-wait --retain Queue"));
        succeeds(run("delete web --yes --no-wait --force"));
        assertThat(sent("DeleteStack"))
                .extracting(form -> form.get("RetainResources.member.1") + " " + form.get("DeletionMode"))
                .containsExactly("null null", "Queue null", "null FORCE_DELETE_STACK");
    }

    @ParameterizedTest
    @CsvSource({
        "UPDATE_IN_PROGRESS, CancelUpdateStack",
        "UPDATE_FAILED, RollbackStack",
        "UPDATE_ROLLBACK_FAILED, ContinueUpdateRollback"
    })
    void cancelRollsBack(String status, String action) {
        changesAt(action, stack(status), stack("UPDATE_ROLLBACK_COMPLETE"));
        assertThat(succeeds(run("cancel web")).out()).isEqualTo("web: UPDATE_ROLLBACK_COMPLETE\n");
        assertThat(sent(action)).hasSize(1);
    }

    @Test
    void aFailedRollbackStopsADeploymentAndCanSkipResources() {
        changesAt("ContinueUpdateRollback", stack("UPDATE_ROLLBACK_FAILED"), stack("UPDATE_ROLLBACK_COMPLETE"));
        fails(run("deploy web --yes --recreate"), 1, "deploy/unusable-stack", "stackc cancel");
        succeeds(run("cancel web --skip inner.Queue"));
        assertThat(sent("ContinueUpdateRollback").get(0)).containsEntry("ResourcesToSkip.member.1", "inner.Queue");
        assertThat(succeeds(run("cancel web")).err()).contains("nothing to cancel");
    }

    @Test
    void cancelNeverDeletesAStackThatWasNeverComplete() {
        describes(stack("CREATE_FAILED"));
        fails(run("cancel web"), 1, "deploy/refused", "cannot be cancelled");
        assertThat(sent("RollbackStack")).isEmpty();
    }

    @Test
    void earlyValidationIsShownAtItsResource() {
        describes(stack("CREATE_COMPLETE"));
        answers("CreateChangeSet", "<Id>arn:set</Id>");
        answers("DescribeChangeSet", "<Status>FAILED</Status><StatusReason>The hook failed.</StatusReason>");
        server.stubFor(action("DescribeEvents").willReturn(error(403, "AccessDenied", "no")));
        fails(run("plan web"), 1, "deploy/refused", "The hook failed.");
        answers(
                "DescribeEvents",
                "<OperationEvents><member><ValidationPath>/Resources/Queue</ValidationPath><ValidationStatusReason>it exists</ValidationStatusReason></member></OperationEvents>");
        fails(run("plan web"), 1, "/Resources/Queue: it exists", "web.j2:3:3");
        assertThat(sent("DescribeEvents").get(1))
                .containsEntry("ChangeSetName", "arn:set")
                .containsEntry("Filters.FailedEvents", "true");
    }

    @Test
    void driftIsShownByPropertyAndRepairedByAChangeSet() {
        describes(stack("CREATE_COMPLETE"));
        answers("DetectStackDrift", "<StackDriftDetectionId>d</StackDriftDetectionId>");
        answers(
                "DescribeStackDriftDetectionStatus",
                "<DetectionStatus>DETECTION_FAILED</DetectionStatus><DetectionStatusReason>denied</DetectionStatusReason>");
        answers("DescribeStackResourceDrifts", """
                <StackResourceDrifts><member><LogicalResourceId>Queue</LogicalResourceId><StackResourceDriftStatus>MODIFIED</StackResourceDriftStatus>
                <PropertyDifferences><member><PropertyPath>/DelaySeconds</PropertyPath><ExpectedValue>1</ExpectedValue><ActualValue>9</ActualValue>
                <DifferenceType>NOT_EQUAL</DifferenceType></member></PropertyDifferences></member></StackResourceDrifts>""");
        String resource =
                "<member><LogicalResourceId>%s</LogicalResourceId><PhysicalResourceId>arn:inner</PhysicalResourceId><ResourceType>%s</ResourceType></member>";
        answers(
                "ListStackResources",
                "<StackResourceSummaries>" + resource.formatted("Queue", "AWS::SQS::Queue")
                        + resource.formatted("Inner", "AWS::CloudFormation::Stack") + "</StackResourceSummaries>");
        server.stubFor(action("ListStackResources")
                .withFormParam("StackName", equalTo("arn:inner"))
                .willReturn(result(
                        "ListStackResources",
                        "<StackResourceSummaries>" + resource.formatted("Odd", "Custom::Odd")
                                + "</StackResourceSummaries>")));
        Run drift = run("drift web");
        assertThat(drift.status()).as(drift.err()).isOne();
        assertThat(drift.out())
                .contains(
                        "~ Queue",
                        "written at web.j2:5",
                        "Properties.DelaySeconds: \"1\" -> \"9\"",
                        "not inspected: Inner/Odd: the detection failed: denied");
        assertThat(sent("DetectStackDrift")).hasSize(2);

        answers("DescribeChangeSet", change("Queue", "").replace("Modify", "SyncWithActual"));
        assertThat(succeeds(run("plan web --repair")).out())
                .contains("cannot repair Queue")
                .doesNotContain("~ Queue");
        assertThat(sent("CreateChangeSet").get(0)).containsEntry("DeploymentMode", "REVERT_DRIFT");
    }
}
