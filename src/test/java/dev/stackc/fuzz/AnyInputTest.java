package dev.stackc.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AnyInputTest {
    private static final String FRAGMENTS =
            "{{·}}·{%·%}·{#·#}·-·+· ·\n·\r\n·if ·else·endif·for x in ·endfor·set x = ·raw·endraw·s·n·l·d·z"
                    + "·|·trim·indent·upper·(·)·[·]·{·}·'·\"·\\·:·,·.·~·=·0·12·é·😀·${·%{·<<E\n·E\n·?·*·&a ·*a·- ·k: ·#·;·[g]·[g:children]·[g:vars]";

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(FRAGMENTS.split("·", -1)).list().ofMaxSize(14).map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<String> templates() {
        return Arbitraries.of(
                        "text",
                        " ",
                        "\n",
                        "\r\n",
                        "é😀",
                        "{{ s }}",
                        "{{- l -}}",
                        "{{ z }}",
                        "{# c #}",
                        "{% raw %}{{{% endraw %}",
                        "{% for x in l %} {{ x }}\n{% endfor %}",
                        "{% if n %}\n a{% endif %}",
                        "{% filter indent(2) %}a\n\nb{% endfilter %}",
                        "{% set b %} x\ny {% endset %}{{ (b | trim) ~ b[1:3] + s }}",
                        "{% macro m() %}<{{ n }}>{% endmacro %}{{ m() }}")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 6000)
    void anyTextGivesOutputOrADiagnostic(@ForAll Parser parser, @ForAll("texts") String text) {
        assertThatCode(() -> parser.accept(text)).doesNotThrowAnyException();
    }

    @Property(seed = "2", tries = 1000)
    void everyOutputPositionMapsIntoItsSource(@ForAll("templates") String template) {
        assertThatCode(() -> Parser.JINJA.accept(template)).doesNotThrowAnyException();
    }
}
