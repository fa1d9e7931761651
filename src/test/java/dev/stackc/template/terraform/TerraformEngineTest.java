package dev.stackc.template.terraform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Provenance;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Trail;
import dev.stackc.source.Unsupported;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.template.Variables;
import dev.stackc.template.terraform.function.HclFunctions;
import dev.stackc.testing.Folder;
import dev.stackc.value.Bool;
import dev.stackc.value.ListValue;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueFailedAddress;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the cases cannot show: diagnostics, source maps, the trace, confinement and limits. */
class TerraformEngineTest {
    private static final SourceFile VARS = SourceFile.of("vars.yaml", "name: web");
    private static final Diagnostic CAVEAT = Diagnostic.of(ValueFailedAddress.RULE, VARS.firstLine(), "no address");
    private static final Map<String, Value> VALUES = Map.of(
            "name", Str.of("web").withOrigin(new Origin(VARS.span(6, 9), null)),
            "hosts", ListValue.ofStrings(List.of("a", "b")),
            "failed", Bool.FALSE.withCaveat(CAVEAT));

    private final Trace trace = new Trace();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ${X:-y}       | template/syntax    | $${X:-y}
            ${#a}         | template/syntax    | $${#a}
            ${a[@]}       | template/syntax    | $${a[@]}
            ${f%.txt}     | template/syntax    | $${f%.txt}
            ${p//a/b}     | template/syntax    | $${p//a/b}
            ${A:-${B}}    | template/syntax    | $${A:-$${B}}
            %{http_code}  | template/syntax    | %%{http_code}
            ${HOME}       | template/undefined | $${HOME}
            ${P/old/new}  | template/undefined | $${P/old/new}
            """)
    void showsTheEscapeForShellText(String tag, String rule, String escape) {
        assertThat(faults("#!/bin/sh\necho " + tag + "\nexit ${name}\n"))
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.rule()).isEqualTo(rule);
                    assertThat(fault.span().line()).isEqualTo(2);
                    assertThat(fault.notes()).contains("to keep it as text, write " + escape);
                });
    }

    @Test
    void reportsEverySyntaxErrorAndUndefinedVariableInOrder() {
        assertThat(places("${nam}\n${X:-y}\n%{ if false }${unset}%{ endif }\n${1 +}\n"))
                .containsExactly("t.tpl:1:3", "t.tpl:2:1", "t.tpl:3:16", "t.tpl:4:6");
    }

    @Test
    void reportsEachFailingExpressionOnce() {
        assertThat(places("%{ for h in hosts }${h.x}%{ endfor }\n${upper(hosts)}\n${hosts}\n"))
                .containsExactly("t.tpl:1:22", "t.tpl:2:3", "t.tpl:3:1");
    }

    @Test
    void mapsOutputToTagsValuesAndLoops() {
        Str output = render("%{ for h in hosts ~}\nhost ${h}.${name}\n%{ endfor ~}\n");
        assertThat(output.text()).isEqualTo("host a.web\nhost b.web\n");
        Provenance name = output.map().at(output.text().lastIndexOf("web")).from();
        assertThat(name.span().text()).isEqualTo("${name}");
        assertThat(name.reads()).containsExactly("name");
        assertThat(name.value()).isEqualTo(VARS.span(6, 9));
        assertThat(name.trail().step()).isEqualTo(Trail.Step.LOOP);
        assertThat(output.map().resolve(12, 14)).hasToString("t.tpl:2:2");
    }

    @Test
    void keepsTheMapOfAnIndentedInclude(@TempDir Path root) {
        new Folder(root).with("part.tpl", "one\ntwo ${x}\n");
        Str output = render("a:\n  ${indent(2, templatefile(\"part.tpl\", {x = 1}))}", root);
        int two = output.text().indexOf("two");
        assertThat(output.map().resolve(two, two + 3)).hasToString("part.tpl:2:1");
        assertThat(output.map().at(two).from().trail().step()).isEqualTo(Trail.Step.INCLUDE);
    }

    @Test
    void recordsBranchesAndReads() {
        render(
                "%{ if name == \"db\" }A%{ else }B%{ endif }%{ for x in [] }C%{ endfor }${true ? 1 : \"%{ if true }D%{ endif }\"}");
        Map<String, Boolean> taken = new HashMap<>();
        trace.branches().forEach((branch, entered) -> taken.put(branch.body().text(), entered));
        assertThat(taken).isEqualTo(Map.of("A", false, "B", true, "C", false));
        assertThat(trace.reads()).containsOnlyKeys("name");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ${failed}                      | 1
            ${upper("is ${failed}")}       | 1
            ${jsonencode({a = [failed]})}  | 1
            ${timestamp()}                 | 1
            %{ if failed }a%{ endif }      | 0
            ${true ? "a" : "is ${failed}"} | 0
            ${length([failed])}            | 0
            """)
    void warnsOnlyOfWhatIsPrinted(String template, int warnings) {
        render(template);
        assertThat(trace.warnings()).hasSize(warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            file("../outside")
            try(file("../outside"), "caught")
            filemd5("../outside")
            fileexists("../outside")
            fileset("..", "*")
            templatefile("../outside", {})
            pathexpand("~")
            """)
    void staysInsideTheProject(String expression, @TempDir Path root) {
        new Folder(root).with("outside", "text").with("project/inside", "text");
        Fault fault = catchThrowableOfType(Fault.class, () -> render("${" + expression + "}", root.resolve("project")));
        assertThat(fault.diagnostic().rule()).isEqualTo("confinement");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            try(rsadecrypt("a", "b"), "caught")
            can(fileset(".", "../*"))
            try(regex("(?i)\\\\x{1C80}", "a"), "caught")
            """)
    void nothingCatchesWhatOnlyStackcLacks(String expression, @TempDir Path root) {
        Diagnostic fault = catchThrowableOfType(Fault.class, () -> render("x\n${" + expression + "}", root))
                .diagnostic();
        assertThat(fault.rule()).isEqualTo("template/evaluation");
        assertThat(fault.span().line()).isEqualTo(2);
        assertThat(Unsupported.is(fault)).isTrue();
    }

    @Test
    void stopsAtTheLimits(@TempDir Path root) {
        new Folder(root).with("self.tpl", "${templatefile(\"self.tpl\", {})}");
        for (String template : List.of(
                "${" + "[".repeat(50_000) + "}",
                "${" + "\"${".repeat(50_000) + "}",
                "${1" + " + 1".repeat(50_000) + "}",
                "${name" + ".a".repeat(50_000) + "}",
                "%{ if true }".repeat(50_000),
                "%{ for x in hosts }".repeat(50_000),
                "${1e999999999}",
                "${format(\"%999999999s\", name)}",
                "${indent(30000000, \"\\n\\n\")}",
                "${try(length(setproduct(range(1000), range(1000), range(1000))), 0)}",
                "%{ for x in [1] }" + "%{ for x in [[x, x]] }".repeat(60) + "%{ endfor }".repeat(61),
                "${templatefile(\"self.tpl\", {})}")) {
            Diagnostic fault = catchThrowableOfType(Fault.class, () -> render(template, root))
                    .diagnostic();
            assertThat(fault.rule()).as("%.40s", template).isEqualTo("limit");
            assertThat(fault.span()).isNotNull();
        }
    }

    @Property(seed = "2014", tries = 3000)
    void anyTextGivesMappedOutputOrAPlacedDiagnostic(@ForAll("soup") String template) {
        try {
            Str output = render(template);
            for (int i = 0; i < output.text().length(); i++) {
                assertThat(output.map().resolve(i, i + 1).end()).isBetween(0, template.length());
            }
        } catch (Fault fault) {
            assertThat(fault.diagnostics())
                    .allSatisfy(each -> assertThat(each.span().column()).isPositive());
        }
    }

    @Provide
    Arbitrary<String> soup() {
        String words =
                "${|${|%{|}|}|~|\"|\\|\n|\r| |[|]|(|)|{|,|.|*|?|:|=|-|$|#|/*|<<E\n|E\n|if |for x in |endif|endfor|else|name|hosts|1|null|😀";
        return Arbitraries.of(words.split("\\|", -1)).list().ofMaxSize(12).map(parts -> "${" + String.join("", parts));
    }

    @Property(seed = "2014", tries = 5000)
    void anyCallGivesOutputOrADiagnostic(@ForAll("calls") String call) {
        try {
            assertThat(render("${jsonencode(" + call + ")}").text()).isNotEmpty();
        } catch (Fault fault) {
            assertThat(fault.diagnostic().span()).isNotNull();
        }
    }

    @Provide
    Arbitrary<String> calls() {
        String values =
                "null|\"\"|\"a\"|\"%\"|\"/[/\"|\"10.0.0.0/8\"|\"\\u0000\"|0|-1|2|0.5|1/0|1e30|true|[]|[null]|[1, \"a\"]|{}|{a = null}|toset([[1]])";
        Arbitrary<List<String>> arguments =
                Arbitraries.of(values.split("\\|", -1)).list().ofMaxSize(3);
        return Arbitraries.of(HclFunctions.names())
                .filter(name -> !name.equals("bcrypt"))
                .flatMap(name -> arguments.map(given -> name + "(" + String.join(", ", given) + ")"));
    }

    private List<String> places(String template) {
        return faults(template).stream()
                .map(fault -> String.valueOf(fault.span()))
                .toList();
    }

    private List<Diagnostic> faults(String template) {
        return catchThrowableOfType(Fault.class, () -> render(template)).diagnostics();
    }

    private Str render(String template) {
        return render(template, Path.of("src/test/resources/cases/terraform").toAbsolutePath());
    }

    private Str render(String template, Path root) {
        Variables variables = new Variables() {
            @Override
            public Value read(String name, RenderContext context) {
                return VALUES.get(name);
            }

            @Override
            public Collection<String> names() {
                return VALUES.keySet();
            }
        };
        Sandbox sandbox = Sandbox.confined(new Sources(root), Map.of("HOME", "/home"), List.of(), Set.of());
        return new TerraformEngine()
                .render(
                        SourceFile.of("t.tpl", template),
                        new RenderContext(
                                variables,
                                sandbox,
                                List.of(root),
                                List.of(),
                                Str::of,
                                UnaryOperator.identity(),
                                trace,
                                new Budget()));
    }
}
