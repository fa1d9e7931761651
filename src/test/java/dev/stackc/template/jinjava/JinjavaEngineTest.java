package dev.stackc.template.jinjava;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JinjavaEngineTest {
    private static final String VARIABLES = """
            name: web01
            label: "{{ name }}-a"
            nothing: null
            on_duty: true
            ports: [80, 443]
            site: {zone: b, unused: "{{ missing }}"}
            quoted: !unsafe "{{ name }}"
            """;

    @TempDir
    Path root;

    private Folder project(String template) {
        return new Folder(root.resolve("project"))
                .with(
                        "stackc.yaml",
                        "filters: [filters.j2]\nstacks: {s: {vars: [v.yaml], files: {f.yaml: {template: t.j2, engine: jinjava}}}}")
                .with("filters.j2", "{% macro twice(x) %}{{ x }}{{ x }}{% endmacro %}")
                .with("lib.j2", "{% macro tag(x) %}<{{ x }}>{% endmacro %}")
                .with("v.yaml", VARIABLES)
                .with("t.j2", template);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {{ label }} {{ site.zone }} => web01-a b
            {{ on_duty }} {{ 1 > 2 }} {{ 'a' ~ on_duty }} {{ [on_duty, 'a'] }} => True False aTrue [True, 'a']
            {{ nothing is defined }} {{ missing is defined }} {{ site.nope is not defined }} => True False True
            [{{ nothing | default('d') }}] {{ missing.a | upper | default('d') }} => [] d
            {{ '10.0.0.0/24' | ansible.utils.ipaddr('1') }} {{ name | twice }} => 10.0.0.1/24 web01web01
            {{ ports | sort(reverse=true) | join(',') }} {{ 9 is divisibleby(3) }} => 443,80 True
            {{ '1.2' is version('1.10', '<') }} {{ ports is containing 80 }} => True True
            {{ 5 | add(2) }} {{ on_duty ? name.toUpperCase() : 'no' }} {{ 'a.b'.split('[.]') }} => 7 WEB01 ['a', 'b']
            {% unless on_duty %}x{% else %}y{% endunless %}{% do ports.append(1) %}{{ ports }} => y[80, 443, 1]
            {% for p in ports %}{% cycle 'a','b' %}{{ loop.index }}{% endfor %} => a1b2
            {% set ns = namespace(n=0) %}{% for p in ports %}{% set ns.n = ns.n + p %}{% endfor %}{{ ns.n }} => 523
            {% import 'lib.j2' as lib %}{% from 'lib.j2' import tag %}{{ lib.tag(1) }}{{ tag(name) }} => <1><web01>
            {% macro box() %}[{{ caller() }}]{% endmacro %}{% call box() %}{{ name }}{% endcall %} => [web01]
            {{ quoted }} => {{ name }}
            """)
    void rendersItsDialectWithOurVariablesAndFilters(String template, String expected) {
        Folder folder = project("# " + template);

        assertThat(folder.diagnostics("build")).isEmpty();
        assertThat(folder.read("out/s/f.yaml")).isEqualTo("# " + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            {{ nmae }} => template/undefined => "nmae" is undefined
            {{ site.zoen }} => template/undefined => the dict has no key 'zoen'
            {% if missing %}{% endif %} => template/undefined => "missing" is undefined
            {{ name | nope }} => template/unknown-name => there is no filter "nope"
            {{ name | abs }} => template/evaluation => abs needs a number
            {{ 1 + }} => template/syntax => Jinjava cannot parse this expression
            {% with %} => template/syntax => "with" is not a Jinjava tag
            {% for p in ports %} => template/syntax => never closed with endfor
            {% include 'absent.j2' %} => file/unreadable => there is no template absent.j2
            {% include '../outside.j2' %} => confinement => leads outside the project
            {{ name.getClass() }} => template/evaluation => has no method "getClass"
            {{ name.class }} => template/undefined => has no attribute 'class'
            {{ ____int3rpr3t3r____.config }} => template/undefined => is undefined
            """)
    void placesAFaultAtItsLineThoughNewlinesWereTrimmed(String line, String rule, String message) {
        new Folder(root).with("outside.j2", "secret");
        Folder folder = project("{% if on_duty %}\n{# a note #}\n{% endif %}\n" + line + "\n");

        assertThat(folder.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error " + rule + " t.j2:4:1")
                .contains(message);
    }

    @Test
    void placesAFaultAtItsElifAndInItsIncludedFile() {
        Folder folder = project("{% if false %}\n{% elif missing %}\n{% endif %}\n");
        assertThat(folder.diagnostics("build")).singleElement().asString().contains(" t.j2:2:1 ");

        folder.with("t.j2", "{% include 'part.j2' %}\n")
                .with("part.j2", "{% if true %}\n{% endif %}\n  {{ missing }}\n");
        assertThat(folder.diagnostics("build")).singleElement().asString().contains(" part.j2:3:3 ");
    }

    @Test
    void aFindingInTheOutputStandsAtItsTemplateLine() {
        Folder folder = project("{% if on_duty %}\na: 1\n{% endif %}\n{% if on_duty %}\na: 2\n{% endif %}\n");

        assertThat(folder.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("warning yaml/duplicate-key t.j2:5:1");
    }

    @Test
    void namesTheOutputLineWhereJinjavaMovesText() {
        Folder folder = project("{% extends 'base.j2' %}\n\n\n{% block b %}a: 2\n{% endblock %}\n")
                .with("base.j2", "a: 1\n{% block b %}{% endblock %}\n");

        assertThat(folder.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("warning yaml/duplicate-key the output of t.j2:2:1");
    }
}
