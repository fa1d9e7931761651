package dev.stackc.template.terraform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.stackc.document.MapNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TfvarsReaderTest {
    private static final String FILE = """
            # A comment.
            name = "web-$${id}" // Another.
            sizes = [
              1, -2.5, /* between */ 2 * 3,
            ]
            tags = {
              tier = "a\\tb"
              "a b": null, on = true
            }
            script = <<-END
                one
                  two
                END
            doubled = [for n in [1, 2] : n * 2]""";

    @Test
    void readsEveryKindOfValue() {
        assertThat(read(FILE).toValue().repr())
                .isEqualTo(
                        "{'name': 'web-${id}', 'sizes': [1, -2.5, 6], 'tags': {'tier': 'a\\tb', 'a b': None, 'on': True}, "
                                + "'script': 'one\\n  two\\n', 'doubled': [2, 4]}");
    }

    @Test
    void keepsThePlaceOfEveryItem() {
        MapNode root = read(FILE);
        assertThat(root.entry("tags").key().span()).hasToString("a.tfvars:6:1");
        assertThat(root.get("sizes").items().get(1).span()).hasToString("a.tfvars:4:6");
        assertThat(root.get("tags").get("on").span()).hasToString("a.tfvars:8:21");
    }

    @Test
    void readsAFileSavedOnWindows() {
        assertThat(read("\uFEFFa = 1 # one\r\nb = <<E\r\nx\r\nE\r\nc = {\r\n d = 2\r\n}\r\n")
                        .toValue()
                        .repr())
                .isEqualTo("{'a': 1, 'b': 'x\\r\\n', 'c': {'d': 2}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b = web          | 2:5 | a .tfvars file cannot refer to variables
            b = upper("x")   | 2:5 | a .tfvars file cannot call functions
            a = 2            | 2:1 | "a" is already set at line 1
            b: 2             | 2:2 | expected "=", not ":"
            b = 1 c = 2      | 2:7 | expected the end of the line, not a name
            b = "x           | 2:5 | this string does not end on its line
            b = <<E          | 2:5 | no whole line that reads E ends this heredoc
            """)
    void namesTheFault(String line, String place, String message) {
        Diagnostic fault = catchThrowableOfType(Fault.class, () -> read("a = 1\n" + line + "\n"))
                .diagnostic();
        assertThat(fault.rule()).isEqualTo("vars/invalid");
        assertThat(fault.span()).hasToString("a.tfvars:" + place);
        assertThat(fault.message()).isEqualTo(message);
    }

    private static MapNode read(String text) {
        return TfvarsReader.read(SourceFile.of("a.tfvars", text));
    }
}
