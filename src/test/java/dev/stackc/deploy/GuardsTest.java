package dev.stackc.deploy;

import static com.github.tomakehurst.wiremock.client.WireMock.delete;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardsTest extends HeatStub {
    @Test
    void theQuestionNamesWhereTheStackGoes() {
        fails(
                answering("\n", "deploy web"),
                1,
                "Create the stack web in OpenStack at " + url() + ", project shop, region east? [y/N]");
        assertThat(sent()).isEmpty();
        succeeds(answering("yes\n", "deploy web"));
        assertThat(sent()).hasSize(1);
    }

    @Test
    void withoutATerminalItNeedsYes() {
        exists("old");
        cannotRun(run("deploy web"), "pass --yes");
        cannotRun(run("delete web"), "pass --yes");
        assertThat(sent()).isEmpty();
    }

    @Test
    void anotherTargetsStackOrAnUntaggedOneNeedsAdopt() {
        exists("new");
        for (String command : List.of("deploy", "delete")) {
            reports(stack("CREATE_COMPLETE", "", "\"tags\": [\"stackc-target=db\"]"));
            fails(run(command + " web --yes"), 1, "belongs to db, not to web", "--adopt");
            reports(stack("CREATE_COMPLETE", "", "\"tags\": null"));
            fails(run(command + " web --yes"), 1, "was not deployed by stackc");
        }
        assertThat(succeeds(run("plan web")).err()).startsWith("warning[deploy/wrong-stack]");
        assertThat(sent()).isEmpty();
        assertThat(succeeds(run("deploy web --yes --adopt --no-wait")).out()).contains("stackc-target: added \"web\"");
        assertThat(Json.text(sent().get(0), "tags")).isEqualTo("stackc-target=web");
    }

    @Test
    void aLockedTargetDeploysOnlyWhatEqualsGolden() {
        project("{name: web, locked: true}");
        fails(run("deploy web --yes"), 1, "deploy/locked", "golden/web/stack.yaml");
        succeeds(run("check --update"));
        fails(run("deploy web --yes -e text=other"), 1, "deploy/locked");
        assertThat(server.getAllServeEvents()).isEmpty();
        succeeds(run("deploy web --yes"));
    }

    @Test
    void aStandInIsNeverSent() {
        project("{name: web}", "secrets: {text: {env: TOKEN}}");
        succeeds(run("check --update"));
        fails(run("deploy --template golden/web/stack.yaml --name web --yes"), 1, "deploy/stand-in");
        fails(run("deploy web --yes"), 1, "secret/unavailable");
        assertThat(server.getAllServeEvents()).isEmpty();
    }

    @Test
    void nothingIsSentThatFailsValidation() {
        folder().with("web.j2", TEMPLATE + "  broken: [\n");
        fails(run("deploy web --yes"), 1, "yaml/syntax");
        assertThat(server.getAllServeEvents()).isEmpty();
    }

    @Test
    void aStackCanBeDeletedWhenItsTemplateNoLongerRenders() {
        exists("old");
        folder().with("web.j2", TEMPLATE + "{{ gone }}");
        server.stubFor(delete(WEB).willReturn(status(204)));
        succeeds(run("delete web --yes --no-wait"));
        assertThat(sent()).hasSize(1);
    }

    @Test
    void aParameterNeedsAValue() {
        folder().with("web.j2", TEMPLATE + "parameters: {size: {type: number}}\n");
        fails(run("plan web"), 1, "the parameter \"size\" has no value", "web.j2:7:14");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: 9lives}                           | "9lives" cannot be a stack's name
            {name: [a]}                              | "name" must be text, not a list
            {template: stack.yml}                    | did you mean "stack.yaml"?
            {bucket: b}                              | "bucket" does not apply to a Heat stack
            {rollback: perhaps}                      | "rollback" must be true or false
            {parameters: [a]}                        | "parameters" must be a mapping
            {parameters: {size: 1}}                  | "size" is not a parameter of stack.yaml
            {tags: {a: "x,y"}}                       | Heat cannot hold the tag "a"
            {tags: {stackc-target: db}}              | starts with stackc-
            {environment_files: [none.yaml]}         | cannot read none.yaml
            {wait_for: [{port: 22}]}                 | either "hosts" or "instances"
            {wait_for: [{hosts: [localhost]}]}       | needs a "port"
            {wait_for: [{instances: {a: b}}]}        | for Heat, use "hosts"
            """)
    void aWrongSettingIsFoundBeforeAnyRequest(String deploy, String message) {
        project(deploy);
        fails(run("deploy web --yes"), 1, message);
        assertThat(server.getAllServeEvents()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deploy                                   | name one target
            deploy web --template web.j2 --name web  | name one target
            deploy --template web.j2                 | --template needs --name
            deploy web --region east                 | --region goes with --template
            deploy web --timeout soon                | --timeout takes
            deploy web --parameter size              | --parameter takes KEY=VALUE
            outputs web --save                       | --save has no file to write
            """)
    void usage(String line, String message) {
        fails(run(line), 2, message);
    }
}
