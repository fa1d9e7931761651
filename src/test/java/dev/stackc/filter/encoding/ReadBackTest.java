package dev.stackc.filter.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.JsonReader;
import dev.stackc.document.YamlReader;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What is written reads back equal through Jackson and SnakeYAML, which share no code with the writers. */
class ReadBackTest {
    private static final String SEED = "20240229";

    @Property(seed = SEED, tries = 500)
    void json(@ForAll("values") Value value, @ForAll boolean indented, @ForAll boolean sorted, @ForAll boolean ascii) {
        JsonDump.Layout layout = new JsonDump.Layout(indented ? "  " : null, ", ", ": ", sorted, ascii, true);
        String text = JsonDump.write(value, JsonDump.Dialect.ANSIBLE, layout, new ArrayList<>());
        assertThat(JsonReader.read(SourceFile.of("json", text)).root().toValue())
                .as(text)
                .isEqualTo(value);
    }

    @Property(seed = SEED)
    void yaml(
            @ForAll("values") Value value,
            @ForAll @IntRange(min = 2, max = 9) int indent,
            @ForAll @IntRange(min = 20, max = 100) int width,
            @ForAll @IntRange(max = 2) int flow) {
        YamlLayout layout =
                new YamlLayout(indent, width, flow == 0 ? null : flow == 1, "", true, false, false, false, "\n");
        String text = YamlDump.write(value, layout, new ArrayList<>());
        assertThat(YamlReader.read(SourceFile.of("yaml", text)).root().toValue())
                .as(text)
                .isEqualTo(value);
    }

    @Property(seed = SEED, tries = 200)
    void anyBytesSurviveAsText(@ForAll byte[] bytes, @ForAll boolean urlSafe) {
        String text =
                TextCodec.decode(Base64Text.decode(Base64Text.encode(bytes, urlSafe), urlSafe), StandardCharsets.UTF_8);
        assertThat(TextCodec.utf8(text)).isEqualTo(bytes);
    }

    @Provide
    Arbitrary<Value> values() {
        Arbitrary<Value> strings = Arbitraries.of(
                        "word",
                        "a longer phrase",
                        " ",
                        "\n",
                        "\t",
                        ":",
                        "#",
                        "-",
                        "'",
                        "\"",
                        "\\",
                        ",",
                        "[",
                        "}",
                        "é",
                        "😀",
                        "\u0001",
                        "0",
                        "1",
                        ".",
                        "e3",
                        "yes",
                        "~",
                        "<<",
                        "2024-01-02")
                .list()
                .ofMaxSize(12)
                .map(parts -> Str.of(String.join("", parts)));
        Arbitrary<Value> scalars = Arbitraries.oneOf(
                strings,
                strings,
                Arbitraries.longs().map(Int::of),
                Combinators.combine(
                                Arbitraries.doubles().between(-10, 10),
                                Arbitraries.integers().between(-25, 25))
                        .as((digits, exponent) -> Real.of(digits * Math.pow(10, exponent))),
                Arbitraries.<Value>of(Bool.TRUE, Bool.FALSE, None.NONE));
        return Arbitraries.recursive(
                () -> scalars,
                inner -> Arbitraries.oneOf(
                        inner,
                        inner.list().ofMaxSize(4).map(ListValue::new),
                        Arbitraries.maps(strings, inner).ofMaxSize(4).map(ReadBackTest::dict)),
                3);
    }

    private static Value dict(Map<Value, Value> entries) {
        Dict dict = new Dict();
        entries.forEach(dict::put);
        return dict;
    }
}
