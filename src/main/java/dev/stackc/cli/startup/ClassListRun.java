package dev.stackc.cli.startup;

import dev.stackc.check.suite.Rules;
import dev.stackc.cli.Cli;
import dev.stackc.cli.Main;
import dev.stackc.cli.report.Terminal;
import dev.stackc.project.Project;
import dev.stackc.scaffold.SampleProject;
import dev.stackc.source.Resources;
import dev.stackc.source.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs the offline commands on sample projects, so that the launcher can list the classes that they load and put them
 * into its class-data archive.
 */
final class ClassListRun {
    private static final List<String> COMMANDS = List.of(
            "build",
            "build -e server_count=2",
            "check --format json",
            "check -e server_count=5",
            "explore",
            "list",
            "diff web/dev web/prod",
            "explain web/dev server_count",
            "graph web/dev",
            "validate out/web/dev/stack.yaml out/web/dev/user-data",
            "render vars/prod.yaml",
            "build -e server_count=[",
            "build -C extra",
            "build -C extra heat",
            "explore -C extra",
            "build -C extra --playbook site.yml -i hosts",
            "build --playbook extra/play.yml -i extra/hosts",
            "review --format html",
            "build --help");

    /** A project that reaches the engines and kinds that the samples do not. */
    private static final String EXTRA = """
            stacks:
              all:
                vars: [v.tfvars]
                vars_schema: schema.yaml
                explore: {name: [a, b, aa]}
                files: {a.json: a.j2, a.xml: x.tpl, hosts: {template: hosts, engine: copy}, ec2.ini: ec2.ini}
              heat:
                vars: [v.yml]
                files: {stack.yaml: heat.j2, other.yaml: heat.j2}
                deploy: {template: stack.yaml, name: "{{ list[0] }}"}
            rules: {yaml/duplicate-key: "off"}
            """;

    private ClassListRun() {}

    public static void main(String[] arguments) throws IOException {
        Main.configureLibraries();
        Path scratch = Files.createTempDirectory("stackc");
        try {
            for (String cloud : SampleProject.CLOUDS) {
                run(scratch, "init " + cloud + " --cloud " + cloud);
                writeExtra(Files.createDirectory(scratch.resolve(cloud).resolve("extra")));
                COMMANDS.forEach(command -> run(scratch.resolve(cloud), command));
            }
            validateExamples(scratch);
            loadOwnClasses();
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path path : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private static void writeExtra(Path folder) throws IOException {
        Files.writeString(folder.resolve(Project.FILE_NAME), EXTRA);
        Files.writeString(folder.resolve("heat.j2"), Resources.text(ClassListRun.class, "sample.yaml.j2"));
        Files.writeString(folder.resolve("v.yml"), "---\nratio: 1.5\nlist:\n- a\n- b\n");
        Files.writeString(folder.resolve("v.tfvars"), "name = \"a\"\n");
        Files.writeString(folder.resolve("schema.yaml"), "{$ref: names.yaml, unevaluatedProperties: false}");
        Files.writeString(
                folder.resolve("names.yaml"), "properties: {name: {type: string, pattern: a, enum: [a, aa]}}");
        Files.writeString(folder.resolve("a.j2"), """
                {% from 'macros.j2' import m with context %}
                {% for k, v in {'k': [name] | map('upper') | join(',')}.items() if v is string %}
                {{ {k: m(v), 'y': [1.5] | to_nice_yaml, 'r': name | regex_replace('a', 'b')} | combine({}) | to_json }}
                {% endfor %}
                """);
        Files.writeString(folder.resolve("macros.j2"), """
                {% macro m(x) %}{{ x | e | default('') }}{% endmacro %}
                {% set nets = [{'cidr': '10.0.0.0/16' | ipsubnet(24, 1)}] | selectattr('cidr') | list %}
                {% set text %}{{ nets[0].values() | join | ipaddr('-2') | indent }}{% endset %}
                {{ refuse(name, 'too long') if name == 'aa' }}
                """);
        Files.writeString(folder.resolve("x.tpl"), "<a>%{ if true }${name}%{ endif }</a>\n");
        Files.writeString(folder.resolve("hosts"), "[a]\nh[1:2] x=1\n[b:children]\na\n[b:vars]\ny=2\n");
        Files.writeString(folder.resolve("play.yml"), """
                - hosts: all
                  tasks:
                    - set_fact: {name: "{{ inventory_hostname }}"}
                    - template: {src: a.j2, dest: "/{{ item }}.json"}
                      loop: [a]
                """);
        Files.writeString(
                folder.resolve("motd.j2"), "{{ inventory_hostname }} {{ groups.a[0] }} {{ hostvars.h1.x }}\n");
        Files.writeString(folder.resolve("site.yml"), """
                - hosts: all
                  vars_files: [v.yml]
                  tasks:
                    - {set_fact: "y={{ item }}", with_items: "{{ list }}", when: x > 0}
                    - template: {src: motd.j2, dest: "/etc/{{ y }}", mode: "0644"}
                    - {copy: {content: "{{ y }}", dest: /etc/y}, register: copied}
                """);
        Files.writeString(folder.resolve("ec2.ini"), "[ec2]\nregions = us-east-1\n");
    }

    /** The rules' own examples reach the checks that the samples do not. */
    private static void validateExamples(Path scratch) throws IOException {
        for (Rule rule : Rules.all()) {
            for (Map.Entry<String, String> file : rule.example().right().entrySet()) {
                if (rule.example().arguments().startsWith("validate")) {
                    Path path = scratch.resolve("examples").resolve(rule.id()).resolve(file.getKey());
                    Files.createDirectories(path.getParent());
                    Files.writeString(path, file.getValue());
                }
            }
        }
        run(scratch, "validate examples");
    }

    private static void run(Path folder, String command) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        Cli.run(
                List.of(command.split(" ", -1)),
                new Terminal(nowhere, nowhere, InputStream.nullInputStream(), folder, Map.of(), ""));
    }

    /** No sample meets every filter and rule, so the rest of our offline classes are loaded by name. */
    private static void loadOwnClasses() throws IOException {
        try (java.util.zip.ZipFile jar = new java.util.zip.ZipFile(System.getProperty("java.class.path"))) {
            for (String entry :
                    jar.stream().map(java.util.zip.ZipEntry::getName).toList()) {
                if (entry.endsWith(".class") && !entry.contains("/deploy/") && !entry.contains("/jinjava/")) {
                    Class.forName(
                            entry.replace(".class", "").replace('/', '.'), false, ClassListRun.class.getClassLoader());
                }
            }
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
