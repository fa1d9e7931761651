package dev.stackc.filter.ansible;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the rendering cases cannot show: rules, warnings, limits and secrets. */
class AnsibleFiltersTest {
    @TempDir
    Path root;

    private Folder project(String template) {
        return oneFile(root, "o", "word: enabled\nfile: {mode: 0644}\n", template);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            word | bool                          ; warning value/unknown-boolean t.j2:1
            'false' | ternary(1, 2)              ; warning value/string-condition t.j2:1
            100 | random                         ; warning value/not-reproducible t.j2:1
            [1, 2] | shuffle | first             ; warning value/not-reproducible t.j2:1
            now().year                           ; warning value/not-reproducible t.j2:1
            '%Y' | strftime                      ; warning value/not-reproducible t.j2:1
            'pw' | password_hash('md5')          ; warning value/not-reproducible t.j2:1
            'text' | vault('pw')                 ; warning value/not-reproducible t.j2:1
            file | to_json                       ; warning value/retyped-scalar v.yml:2
            file | to_nice_yaml                  ; warning value/retyped-scalar v.yml:2
            lookup('file', 'x', errors='warn')   ; warning file/unreadable t.j2:1
            nope | mandatory                     ; error template/refused t.j2:1
            undef('set it')                      ; error template/refused t.j2:1
            'a' is match('(a)?(?(1)b|c)')        ; error template/evaluation t.j2:1
            range(99) | permutations             ; error limit t.j2:1
            range(999) | product(repeat=9)       ; error limit t.j2:1
            '%99999999Y' | strftime(0)           ; error limit t.j2:1
            [[1]] | to_json(indent=30000000)     ; error limit t.j2:1
            'a' | comment(prefix_count=99999999) ; error limit t.j2:1
            'a' | password_hash('sha512', 's', rounds=999999999) ; error limit t.j2:1
            """)
    void reports(String expression, String diagnostic) {
        assertThat(project("v={{ " + expression + " }}").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith(diagnostic);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ 'No' | bool }} {{ '' | bool }} {{ none | bool }}",
                "{{ 100 | random(seed='a') }} {{ [1, 2] | shuffle(seed='a') }} {{ '%Y' | strftime(0) }}",
                "{{ 'pw' | password_hash('md5', 'salt') }}",
                "{% set unused = [now(), 100 | random, word | bool] %}text"
            })
    void isSilent(String template) {
        assertThat(project(template).diagnostics("build")).isEmpty();
    }

    @Test
    void setFiltersKeepTheOrderOfFirstSight() {
        Folder project = project(
                "{% set a = ['c', 'a', 'b', 'a'] %}{% set b = ['d', 'b', 'c'] %}"
                        + "{{ [a | union(b), a | intersect(b), a | difference(['b']), a | symmetric_difference(b)] | map('join') }}");
        project.run("build");
        assertThat(project.read("out/s/o")).isEqualTo("['cabd', 'cb', 'ca', 'ad']");
    }

    /** The answer is that of Python's bcrypt 5.0, with which passlib, and so the oracle, does not work. */
    @Test
    void blowfishAgreesWithBcrypt() {
        Folder project = project("{{ 'pw' | password_hash('blowfish', 'abcdefghijklmnopqrstuv', rounds=4) }}");
        project.run("build");
        assertThat(project.read("out/s/o")).isEqualTo("$2b$04$abcdefghijklmnopqrstuuyvPXIbu7xe6/CED2DzX8z6Si09MlzlW");
    }

    @Test
    void filtersThatNeedAFormTakeAStandIn() throws IOException {
        Folder project = oneFile(
                root,
                "o",
                Files.readString(Path.of("src/test/resources/vault/inline.yml")),
                "{{ token is vault_encrypted }} {{ token | b64decode }} {{ 'pw' | password_hash('md5', token) }} {{ 'x' | vault('pw', 's') | unvault(token) }}");
        assertThat(project.run("check", "--update").status()).isZero();
        assertThat(project.read("golden/s/o"))
                .matches("True stackc-stand-in-\\w+ \\$1\\$\\w{8}\\$\\S{22} stackc-stand-in-\\w+");
        assertThat(project.run("check").status()).isZero();
    }
}
