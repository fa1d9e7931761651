package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HeatLabTest extends Lab {
    private static final String STACK = """
            heat_template_version: 2016-10-14
            parameters:
              key: {type: string, hidden: true}
            resources:
              net: {type: OS::Neutron::Net}
              keeper: {type: OS::Heat::Value, properties: {value: {get_param: key}}}
              my-nodes:
                type: OS::Heat::ResourceGroup
                properties: {count: {{ count | default(1) }}, resource_def: {type: lib/node.yaml}}
            """;
    private static final String NODE = """
            heat_template_version: 2016-10-14
            resources:
              good:
                type: OS::Heat::TestResource
                properties: {value: {get_file: note}, update_replace: true}
            {# Template lines and output lines differ from here on. #}
              bad:
                type: OS::Heat::TestResource
                properties: {fail: {{ fail | default(false) }} }
            """;

    @BeforeEach
    void project() {
        folder().with("stack.j2", STACK)
                .with("node.j2", NODE)
                .with("note.j2", "{{ note | default('a') }}")
                .with("stackc.yaml", """
                stacks:
                  web:
                    files: {stack.yaml: stack.j2, lib/node.yaml: node.j2, lib/note: note.j2}
                    environments: {dev: [], prod: []}
                    deploy:
                      template: stack.yaml
                      name: %s
                      parameters: {key: "{{ key | default('first-key') }}"}
                      rollback: "{{ rollback | default(false) }}"
                """.formatted(name));
    }

    private String sending(String line) {
        return line + " --environment-file " + environment.get("LAB_NO_SERVICES");
    }

    private String shown(String field) throws Exception {
        return witness("openstack", "stack", "show", name, "-f", "value", "-c", field);
    }

    @Test
    void lifeCycle() throws Exception {
        succeeds(sending("deploy web/dev --yes"));
        assertThat(succeeds(sending("deploy web/dev --yes"))).contains("no changes");
        assertThat(shown("stack_status")).isEqualTo("CREATE_COMPLETE");

        assertThat(succeeds(sending("plan web/dev -e note=b -e key=other-key")))
                .contains("! my-nodes/0/good (OS::Heat::TestResource): replaced", "parameters.key: changed")
                .doesNotContain("first-key", "other-key");
        assertThat(succeeds(sending("deploy web/dev --yes -e count=2"))).contains("properties.count: 1 -> 2");
        assertThat(shown("stack_status")).isEqualTo("UPDATE_COMPLETE");
        assertThat(succeeds(sending("plan web/dev -e count=2"))).contains("no changes");

        CloudStub.fails(run(sending("deploy web/prod --yes")), 1, "belongs to web/dev");
        succeeds("delete web/dev --yes");
        assertThat(shown("stack_status")).contains("Stack not found");
    }

    @Test
    void anUpdateIsCancelledAndRolledBack() throws Exception {
        folder().with("slow.j2", """
                heat_template_version: 2016-10-14
                resources:
                  slow: {type: OS::Heat::TestResource, properties: {value: {{ value }}, action_wait_secs: {update: {{ seconds }} } } }
                """);
        String stack = " --template slow.j2 --name " + name + " --yes";
        succeeds("deploy" + stack + " -e value=old -e seconds=0");
        succeeds("deploy" + stack + " -e value=new -e seconds=20 --no-wait");
        assertThat(succeeds("cancel" + stack)).contains("ROLLBACK_COMPLETE");
        assertThat(witness("openstack", "stack", "template", "show", name)).contains("value: old");
        succeeds("delete" + stack);
    }

    @Test
    void aNestedFailureIsNamedWithItsLine() throws Exception {
        CloudStub.fails(
                run(sending("deploy web/dev --yes -e fail=true")),
                1,
                "the resource my-nodes/0/bad failed",
                "node.j2:7:3");
        assertThat(shown("stack_status")).isEqualTo("CREATE_FAILED");
        succeeds("delete web/dev --yes");
    }

    @Test
    void aCreateThatWasRolledBackFailsAndCanBeMended() throws Exception {
        CloudStub.fails(run(sending("deploy web/dev --yes -e fail=true -e rollback=true")), 1, "node.j2:7:3");
        assertThat(shown("stack_status")).isEqualTo("ROLLBACK_COMPLETE");
        succeeds(sending("deploy web/dev --yes"));
        assertThat(shown("stack_status")).isEqualTo("UPDATE_COMPLETE");
        succeeds("delete web/dev --yes");
    }

    @Test
    void oneShotWithCloudsYamlAndAnApplicationCredential() throws Exception {
        folder().with("one.j2", """
                        heat_template_version: 2016-10-14
                        parameters: {to: {type: string}}
                        outputs: {greeting: {value: {list_join: [" ", ["{{ word }}", {get_param: to}]]}}}
                        """).with("env.yaml", "parameters: {to: file}");
        String stack = " --template one.j2 --name " + name;
        String deploy =
                "deploy" + stack + " --cloud lab -e word=hello --environment-file env.yaml --parameter to=you --yes";
        succeeds(deploy);
        assertThat(witness("openstack", "stack", "output", "show", name, "greeting"))
                .contains("hello you");
        assertThat(succeeds(deploy)).contains("no changes");
        assertThat(succeeds("outputs" + stack + " --cloud lab-appcred")).isEqualTo("greeting: hello you\n");
        succeeds("delete" + stack + " --yes");
    }

    @Test
    void aStackOfTheOpenstackClientIsAdopted() throws Exception {
        folder().with("plain.yaml", "heat_template_version: 2016-10-14\nresources: {one: {type: OS::Heat::None}}\n");
        witness("openstack", "stack", "create", "-t", root.resolve("plain.yaml").toString(), name);
        String stack = " --template plain.yaml --name " + name + " --yes";
        CloudStub.fails(run("deploy" + stack), 1, "was not deployed by stackc");
        assertThat(succeeds("deploy" + stack + " --adopt")).contains("plan: update; 1 changed");
        assertThat(shown("tags")).contains("stackc-target=" + name);
        succeeds("delete" + stack);
    }
}
