package dev.stackc.filter.own;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditFilterTest {
    @TempDir
    Path root;

    private Folder project(String edits, String template) {
        return oneFile(root, "o", "document: {a: [1, {b: 2}], n: null}\nedits: " + edits + "\n", template);
    }

    private String render(String edits, String template) {
        Folder project = project(edits, template);
        assertThat(project.diagnostics("build")).isEmpty();
        return project.read("out/s/o");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            []                                                ; {'a': [1, {'b': 2}], 'n': None}
            [{key: a, value: null}]                           ; {'a': None, 'n': None}
            [{key: 'a[0]', value: 3}]                         ; {'a': [3, {'b': 2}], 'n': None}
            [{key: 'a[1].c.d', value: 3}]                     ; {'a': [1, {'b': 2, 'c': {'d': 3}}], 'n': None}
            [{key: a, action: append, value: [3]}]            ; {'a': [1, {'b': 2}, [3]], 'n': None}
            [{key: z, action: append, value: 3}]              ; {'a': [1, {'b': 2}], 'n': None, 'z': [3]}
            [{key: 'a[1]', action: update, value: {c.d: 3}}]  ; {'a': [1, {'b': 2, 'c.d': 3}], 'n': None}
            [{key: a, value: [[1]]}, {key: 'a[0][0]', value: 2}] ; {'a': [[2]], 'n': None}
            """)
    void edits(String edits, String expected) {
        assertThat(render(edits, "{{ document | apply_edits(edits) | string }}"))
                .isEqualTo(expected);
    }

    @Test
    void changesNeitherTheDocumentNorAnEditsValue() {
        String edits = "[{key: z, value: []}, {key: z, action: append, value: 1}, {key: 'a[1].b', value: 3}]";
        String template = "{% set d, e = document, edits %}{{ (d | apply_edits(e)).z }} {{ e[0].value }} {{ d.a }}";

        assertThat(render(edits, template)).isEqualTo("[1] [] [1, {'b': 2}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {key: 'a[2]', value: 1}                  ; no item [2]
            {key: 'z[0]', value: 1}                  ; no item [0]
            {key: a.b, value: 1}                     ; not a mapping
            {key: n.b, value: 1}                     ; not a mapping
            {key: 'a[0]', action: append, value: 1}  ; needs a list
            {key: a, action: update, value: {}}      ; needs a mapping
            {key: z, action: update, value: 1}       ; the value of an update
            {key: a, action: remove, value: 1}       ; put, append or update
            {key: a, valeu: 1}                       ; no 'valeu'
            {key: a}                                 ; and a value
            {key: '', value: 1}                      ; not a path
            {key: a..b, value: 1}                    ; not a path
            {key: .a, value: 1}                      ; not a path
            {key: 'a[-1]', value: 1}                 ; not a path
            {key: 'a[1]b', value: 1}                 ; not a path
            {key: 'a[99999999999]', value: 1}        ; not a path
            a.b                                      ; an edit is a mapping
            """)
    void refusesAnEditWhereItWasWritten(String edit, String says) {
        assertThat(project("[" + edit + "]", "{{ document | apply_edits(edits) }}")
                        .diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error template/refused v.yml:2")
                .contains(says);
    }

    @Test
    void aPathPastTheLimitOfNestingIsRefused() {
        assertThat(project("[]", "{{ {} | apply_edits([{'key': 'a.' * 9999 ~ 'a', 'value': 1}]) }}")
                        .diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error limit t.j2:1");
    }
}
