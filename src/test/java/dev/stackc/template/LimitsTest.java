package dev.stackc.template;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Input that would exhaust time, memory or the stack is refused at its line, by both Jinja engines. */
class LimitsTest {
    @TempDir
    Path root;

    static Stream<Object[]> hostileTemplates() {
        String doubling = "{% set ns = namespace(a=START, b=START) %}{% for i in range(99) %}BODY{% endfor %}";
        return Stream.of(
                        List.of("a huge string", "{{ 'x' * 10000000000 }}", "characters"),
                        List.of("a huge field", "{{ '%2000000000d' | format(1) }}", "characters"),
                        List.of("a huge join", "{{ range(1000000) | join('x' * 1000000) }}", "characters"),
                        List.of(
                                "a doubling string",
                                doubling.replace("START", "'x'").replace("BODY", "{% set ns.a = ns.a ~ ns.a %}"),
                                "characters"),
                        List.of(
                                "doubling lists",
                                doubling.replace("START", "[1]")
                                                .replace(
                                                        "BODY",
                                                        "{% set ns.a = [ns.a, ns.a] %}{% set ns.b = [ns.b, ns.b] %}")
                                        + "{{ ns.a == ns.b }}",
                                "values"),
                        List.of("a tower of powers", "{{ 9 ** (9 ** (9 ** 9)) }}", "bits"),
                        List.of(
                                "nested loops",
                                "{% for a in range(100000) %}{% for b in range(100000) %}{% endfor %}{% endfor %}",
                                "steps"),
                        List.of("an endless macro", "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "macro calls"),
                        List.of("including itself", "{% include 't.j2' %}", "includes"),
                        List.of("importing itself", "{% import 't.j2' as t %}", "includes"),
                        List.of("extending itself", "{% extends 't.j2' %}", "includes"),
                        List.of(
                                "parentheses",
                                "{{ " + "(".repeat(50_000) + "1" + ")".repeat(50_000) + " }}",
                                "nesting"),
                        List.of("brackets", "{{ " + "[".repeat(50_000) + "]".repeat(50_000) + " }}", "nesting"),
                        List.of("blocks", "{% if true %}".repeat(50_000) + "{% endif %}".repeat(50_000), "nesting"),
                        List.of("a chain of +", "{{ 1" + " + 1".repeat(100_000) + " }}", "nesting"),
                        List.of("a chain of or", "{{ 0" + " or 0".repeat(100_000) + " }}", "nesting"),
                        List.of("a chain of not", "{{ " + "not ".repeat(100_000) + "1 }}", "nesting"),
                        List.of("a chain of filters", "{{ 1" + " | abs".repeat(100_000) + " }}", "nesting"),
                        List.of("a chain of attributes", "{{ x" + ".a".repeat(100_000) + " }}", "nesting"))
                .flatMap(row -> Stream.of("jinja", "jinjava")
                        .map(engine -> new Object[] {row.get(0), engine, row.get(1), row.get(2)}));
    }

    @ParameterizedTest(name = "{0} under {1}")
    @MethodSource("hostileTemplates")
    void isRefusedAtItsLine(String what, String engine, String line, String limit) {
        Folder folder = new Folder(root).with("t.j2", "text\n{% if true %}\n{% endif %}\n" + line + "\n");

        assertThat(folder.diagnostics("render", "t.j2", "--engine", engine))
                .as(what)
                .singleElement()
                .asString()
                .startsWith("error limit t.j2:4:")
                .contains(limit);
    }

    @Test
    void aLoopOfAHundredThousandItemsIsInsideTheLimits() {
        Folder folder = new Folder(root)
                .with(
                        "t.j2",
                        "{% for i in range(100000) %}{% if i is even %}{{ i | string | upper }}\n{% endif %}{% endfor %}");

        for (String engine : List.of("jinja", "jinjava")) {
            assertThat(folder.run("render", "t.j2", "--engine", engine).out())
                    .hasLineCount(50_000)
                    .endsWith("99998\n");
        }
    }
}
