package dev.stackc.template.jinja;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.compiler.Guard;
import dev.stackc.source.SourceFile;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake in a template is one fault, and hides no other. */
class RecoveryTest {
    private static List<Integer> faultyLines(String text) {
        return Guard.run(null, () -> new JinjaEngine().prepare(SourceFile.of("t.j2", text))).stream()
                .map(fault -> {
                    assertThat(fault.rule()).as(text).isEqualTo("template/syntax");
                    return fault.span().line();
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {{ a + }};{% if %};{{ b | }};{% endif %};{% for x in %};{% endfor %} => [1, 2, 3, 5]
            {{ a & b }};ok;{{ (c }};{{ d ? }} => [1, 3, 4]
            {% if a %};{% elif b == %};{% else %};{% endif %};{{ + }} => [2, 5]
            {% if a = 1 %};{% elif b %};{% else %};{% endif %};{% for x in y %} => [1, 5]
            {% if a %};{% endif a %};{{ ] }} => [2, 3]
            {% for x in y %};{% if x %};{% endfor %};{{ * }} => [3, 4]
            {% iff a %};{% else %};{% endif %};{{ * }} => [1, 4]
            {% for x in y %};{% endfro %} => [2]
            {% if a && b %};{% else %};{% endif %};{{ * }} => [1, 4]
            {% for x in y %};{% if x %};{% macro m() %} => [3]
            {% set x[0] = 1 %};{% include %};{{ x }} => [1, 2]
            {% set 1 %};{% endset %} => [1]
            {% macro m(a=1, b) %};{% endmacro %};{% endif %} => [1, 3]
            {{ * }};{# never closed;{{ * }} => [1, 2]
            {% if a %};{% raw %};{{ * }};{% endif %} => [2]
            {{ "{{" & }};{{ a }} => [1]
            {% if a %};{{ a };{% endif %};{{ * }} => [2, 4]
            {% %};{{ }} => [1, 2]
            """)
    void reportsEachMistakeOnce(String template, String lines) {
        assertThat(faultyLines(template.replace(';', '\n'))).hasToString(lines);
    }

    @Test
    void anyMixOfTagsEndsWithFaultsOfSyntaxOnly() {
        List<String> pieces = List.of(
                ("{% if a %};{% elif %};{% else %};{% endif %};{% for x in y %};{% endfor %};{% for %};{%;%};{{;}};(;';a;\n"
                                + ";{% block b %};{% endblock %};{% set x %};{% endset %};{% macro m() %};{% endmacro %};{% raw %};{% call %};{#;{% endif x %}")
                        .split(";", -1));
        Random random = new Random(1);
        for (int run = 0; run < 5000; run++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            assertThat(faultyLines(text)).isSorted();
        }
    }

    @Test
    void stopsAtAHundredFaults() {
        assertThat(faultyLines("{{ ( \n".repeat(5000))).hasSize(100);
    }
}
