package dev.stackc.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.cli.Cli;
import dev.stackc.cli.report.Terminal;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.Node;
import dev.stackc.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploreTest {
    private static final String BROKEN = "{{ missing }}";
    private static final String THREE = "    explore: {a: [false, true], b: [false, true], c: [x, y, z]}\n";

    @TempDir
    Path root;

    private Folder project(String settings, String variables, String template) {
        return new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    vars: [v.yaml]\n    files: {out.txt: t.j2}\n" + settings)
                .with("v.yaml", variables)
                .with("t.j2", template);
    }

    private static Node explore(Folder folder, String... options) {
        return folder.run(Stream.concat(Stream.of("explore", "--format", "json"), Stream.of(options))
                        .toArray(String[]::new))
                .json();
    }

    private static String json(Node node, String key) {
        return JsonWriter.compact(node.get(key).toValue()).replace('"', '\'');
    }

    private static List<String> each(Node report, String key) {
        return report.get("diagnostics").items().stream()
                .map(item -> json(item, key))
                .toList();
    }

    private static String counts(Node report) {
        return Stream.of("combinations", "invalid", "refused", "excluded")
                .map(key -> json(report, key))
                .collect(Collectors.joining(" "));
    }

    @Test
    void reportsAFaultOnceWithItsSmallestCauseAndWritesNothing() {
        Folder folder =
                project(THREE, "{a: false, b: false, c: x}", "{{ c }}\n{% if a and not b %}" + BROKEN + "{% endif %}");
        Node report = explore(folder);
        assertThat(counts(report)).isEqualTo("12 3 0 0");
        assertThat(each(report, "when")).containsExactly("{'a':true,'b':false}");
        assertThat(each(report, "line")).containsExactly("2");
        assertThat(folder.has("out")).isFalse();
        String variables = report.get("diagnostics")
                .items()
                .get(0)
                .get("reproduce")
                .items()
                .get(1)
                .string();
        assertThat(folder.diagnostics("build", "-e", variables))
                .singleElement()
                .asString()
                .contains("t.j2:2:", "missing");
        assertThat(folder.run("explore").status()).isEqualTo(1);
    }

    @Test
    void reproducesWithASwitchThatTheTargetDoesNotSet() {
        Folder folder = project(
                "    explore: {a: [false, true], b: [false, true]}\n",
                "{b: false}",
                "{% set x = a | bool %}{% if x or not x %}{% if b %}" + BROKEN + "{% endif %}{% endif %}");
        Node report = explore(folder);
        assertThat(each(report, "when")).containsExactly("{'b':true}");
        assertThat(each(report, "reproduce").get(0)).contains("a", "false");
    }

    @Test
    void namesEveryCauseOfOneFault() {
        Node report = explore(project(
                THREE, "{a: false, b: false, c: x}", "{% if (a and b) or c == 'z' %}" + BROKEN + "{% endif %}"));
        assertThat(each(report, "when")).containsExactly("{'c':'z'}");
        assertThat(each(report, "also_when")).containsExactly("[{'a':true,'b':true}]");
    }

    @Test
    void aFaultThatHidesAnotherIsNoPartOfItsCause() {
        Node report = explore(project(
                "    explore: {a: [false, true], b: [false, true]}\n",
                "{a: false, b: false}",
                "{% if a %}{% set x = 1 / 0 %}{% endif %}\n{% if b %}" + BROKEN + "{% endif %}"));
        assertThat(each(report, "when")).containsExactly("{'a':true}", "{'b':true}");
    }

    @Test
    void countsExclusionsAndRefusalsApart() {
        Folder folder = project(
                THREE + "    exclude: [a and b]\n",
                "{a: false, b: false, c: x}",
                "{% if a and b %}" + BROKEN + "{% endif %}{% if c == 'z' %}{{ undef(hint='not z') }}{% endif %}");
        assertThat(counts(explore(folder))).isEqualTo("9 0 3 3");
        assertThat(folder.run("explore").status()).isZero();
    }

    @Test
    void whatStackcLacksIsAFaultAndNoRefusal() {
        Folder folder =
                project("    explore: {a: [false, true]}\n", "{}", "x\n{% if a %}{{ 'db' is resolvable }}{% endif %}");
        assertThat(counts(explore(folder))).isEqualTo("2 1 0 0");
        assertThat(folder.diagnostics("explore"))
                .singleElement()
                .asString()
                .startsWith("error template/evaluation t.j2:2:");
    }

    @Test
    void theFirstRefusalComesFirst() {
        Folder folder = project("", "a: 1\n", "{{ refuse(a, 'first') }}\n{{ undef('second') }}");
        assertThat(folder.diagnostics("build"))
                .containsExactly("error template/refused v.yaml:1:4 first", "error template/refused t.j2:2:4 second");
    }

    @Test
    void theSchemaRefusesToo() {
        Folder folder = project(
                        THREE + "    vars_schema: schema.yaml\n", "{a: false, b: false, c: x}", "{{ a }}{{ b }}{{ c }}")
                .with("schema.yaml", "properties: {c: {enum: [x, 'y']}}");
        assertThat(counts(explore(folder))).isEqualTo("12 0 4 0");
    }

    @Test
    void failsWhereNothingIsLeft() {
        assertThat(project("    explore: {a: [1, 2]}\n", "{}", "{{ a }}{{ b | mandatory }}")
                        .diagnostics("explore"))
                .singleElement()
                .asString()
                .startsWith("error template/refused t.j2:1:");
        assertThat(project("    explore: {a: [1, 2]}\n    exclude: [a > 0]\n", "{}", "{{ a }}")
                        .diagnostics("explore"))
                .containsExactly("error project/invalid stackc.yaml:6:15 \"exclude\" leaves no combination to explore");
    }

    @Test
    void anExtraVariableFixesItsSwitch() {
        Folder folder = project(THREE, "{a: false, b: false, c: x}", "{{ a }}{{ b }}{{ c }}");
        assertThat(counts(explore(folder, "-e", "c=y"))).isEqualTo("4 0 0 0");
    }

    @Test
    void refusesListsThatCannotBeExplored() {
        String many = IntStream.range(0, 300).boxed().toList().toString();
        assertThat(project("    explore:\n      a: []\n      b: 3\n      c: " + many + "\n", "{}", "")
                        .diagnostics("explore"))
                .containsExactly(
                        "error project/invalid stackc.yaml:6:7 \"a\" has no values to explore",
                        "error project/invalid stackc.yaml:7:7 \"b\" needs a list of values to explore, not a number",
                        "error project/invalid stackc.yaml:8:7 \"c\" has 300 values to explore, and the most is 256");
    }

    @Test
    void aSampleFindsAFaultOfThreeSettingsAmongThirtySwitches() {
        StringBuilder list = new StringBuilder("    explore:\n");
        StringBuilder variables = new StringBuilder();
        StringBuilder template = new StringBuilder();
        for (int i = 0; i < 30; i++) {
            list.append("      s").append(i).append(": [false, true]\n");
            variables.append("s").append(i).append(": false\n");
            template.append("{{ s").append(i).append(" }}");
        }
        template.append("{% if s1 %}{{ undef() }}{% endif %}{% if s7 and s19 and not s28 %}" + BROKEN + "{% endif %}");
        Folder folder = project(list + "    exclude: [s2 and s3]\n", variables.toString(), template.toString());
        Node report = explore(folder);
        assertThat(json(report, "sampled")).isEqualTo("true");
        assertThat(each(report, "when")).containsExactly("{'s7':true,'s19':true,'s28':false}");
        assertThat(folder.run("explore").out())
                .contains("every triple of settings was tried")
                .isEqualTo(folder.run("explore").out());
        assertThat(folder.run("explore", "--budget", "3").out()).contains("not every pair");
    }

    @Test
    void namesTheLinesThatNoCombinationReached() {
        Folder folder = project("    explore: {a: [false, true]}\n", "{n: 1}", """
                {% if a %}
                one
                {% endif %}
                {% if n > 1 %}
                two
                {% if a %}three{% endif %}
                {% endif %}
                {% if n < 0 %}{{ undef(hint='negative') }}{% endif %}
                """);
        assertThat(folder.run("explore").out()).isEqualTo("""
                s: all 2 combinations of 1 switch, 0 invalid
                branches reached: 1 of 3
                  never reached: t.j2:5-6  {% if n > 1 %}
                """);
    }

    @Test
    void warnsOfWhatNothingReads() {
        Folder folder = project(
                        """
                    environments: {dev: [dev.yaml]}
                    explore: {use_prxy: [false, true]}
                    deploy: {name: "{{ title }}"}
                """,
                        "{node_count: 1, use_proxy: false, title: '{{ team }}'}",
                        "{{ node_count }}{{ use_proxy }}")
                .with("dev.yaml", "node_cuont: 3\nteam: red\n");
        Node report = explore(folder);
        assertThat(each(report, "rule")).containsExactly("'explore/unused-switch'", "'explore/unused-variable'");
        assertThat(each(report, "notes").get(0)).contains("use_proxy");
        assertThat(each(report, "notes").get(1)).contains("node_count");
        assertThat(folder.run("explore").status()).isZero();
        assertThat(folder.run("explore", "--strict").status()).isEqualTo(1);
    }

    @Test
    void aFileThatStacksShareServesThemAll() {
        Folder folder = project("""
                    environments: {dev: [dev.yaml]}
                  other:
                    files: {out.txt: other.j2}
                    environments: {dev: [dev.yaml]}
                """, "{}", "{{ mine }}")
                .with("other.j2", "{{ theirs }}")
                .with("dev.yaml", "mine: 1\ntheirs: 2\nnobodys: 3\n");
        assertThat(each(explore(folder, "s"), "line")).containsExactly("3");
    }

    @Test
    void autoFlipsEveryKindOfCondition() {
        Map<String, String> expected = Map.ofEntries(
                Map.entry("flag", "{'flag':true}"),
                Map.entry("unset | default(false) | bool", "{'unset':true}"),
                Map.entry("not unset | default(true)", "{'unset':false}"),
                Map.entry("mode == 'b'", "{'mode':'b'}"),
                Map.entry("mode in ['c']", "{'mode':'c'}"),
                Map.entry("count | int >= 3", "{'count':3}"),
                Map.entry("3 < count", "{'count':4}"),
                Map.entry("items | length == 0", "{'items':[]}"),
                Map.entry("'q' in items", "{'items':['p','q']}"),
                Map.entry("nothing is not none", "{'nothing':'stackc-unknown'}"),
                Map.entry("unset is defined", "{'unset':'stackc-unknown'}"),
                Map.entry("net.public and net['dns'].on", "{'net.public':true,'net.dns.on':true}"),
                Map.entry("derived", "{'count':3}"),
                Map.entry("local", "{'flag':true}"));
        String variables = """
                {flag: false, mode: a, count: 1, items: [p], nothing: null, derived: '{{ count > 2 }}',
                 net: {public: false, dns: {'on': false}}}
                """;
        expected.forEach((condition, when) -> {
            String prefix = condition.equals("local") ? "{% set local = flag | bool %}" : "";
            Folder folder = project("", variables, prefix + "{% if " + condition + " %}" + BROKEN + "{% endif %}");
            assertThat(each(explore(folder, "--auto"), "when")).as(condition).containsExactly(when);
        });
    }

    @Test
    void autoFindsSwitchesThatOnlyLaterBranchesRead() {
        Folder folder = project(
                        "    explore: {ignored: [1, 2]}\n",
                        "{a: false, b: false, c: false}",
                        "{% if a %}{% include 'i.j2' %}{% endif %}")
                .with("i.j2", "{% if b %}{% if c %}" + BROKEN + "{% endif %}{% endif %}");
        Node report = explore(folder, "--auto");
        assertThat(counts(report)).isEqualTo("8 1 0 0");
        assertThat(each(report, "when")).containsExactly("{'a':true,'b':true,'c':true}");
    }

    @Test
    void autoFindsAConditionThatAnotherFileWorksOut() {
        Folder folder = project(
                        "",
                        "{plugin: sdn}",
                        "{% import 'm.j2' as m with context %}{% if m.flannel %}" + BROKEN + "{% endif %}")
                .with("m.j2", "{% set flannel = plugin == 'flannel' %}");
        assertThat(each(explore(folder, "--auto"), "when")).containsExactly("{'plugin':'flannel'}");
    }

    @Test
    void autoTriesTheNamesThatOtherEnvironmentsUse() {
        Folder folder = project(
                        "    environments: {dev: [], prod: [prod.yaml]}\n",
                        "{lb: none}",
                        "{% if lb == 'vm' %}vm{% endif %}{{ {'none': 0, 'vm': 1}[lb] }}")
                .with("prod.yaml", "lb: octavia");
        assertThat(each(explore(folder, "s/dev", "--auto"), "when")).containsExactly("{'lb':'octavia'}");
    }

    @Test
    void autoReadsTerraformConditions() {
        Folder folder = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {vars: [v.yaml], files: {out.json: t.tpl}}}")
                .with("v.yaml", "extra: false")
                .with("t.tpl", "[1%{ if extra },%{ endif }]");
        assertThat(each(explore(folder, "--auto"), "when")).containsExactly("{'extra':true}");
    }

    @Test
    void aMadeUpValueOfTheWrongFormIsOnlyAWarning() {
        Folder folder = project("", "{users: []}", "{% if users %}{{ users[0].name }}{% endif %}");
        Node report = explore(folder, "--auto");
        assertThat(each(report, "severity")).containsExactly("'warning'");
        assertThat(counts(report)).isEqualTo("2 0 0 0");
    }

    @Test
    void showsProgressOnATerminalOnly() {
        Folder folder = project("    explore: {a: [1, 2]}\n", "{}", "{{ a }}");
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(err, true, StandardCharsets.UTF_8);
        Cli.run(List.of("explore"), new Terminal(stream, stream, InputStream.nullInputStream(), root, Map.of(), "2"));
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("s: 1 of 2", "s: 2 of 2");
        assertThat(folder.run("explore").err()).isEmpty();
    }
}
