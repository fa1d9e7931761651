package dev.stackc.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Seeded projects in which a random chain of filters makes the variable {@code made} from the secret in {@code TOKEN}. The
 * target {@code s} uses it in {@code t.j2}, and the target {@code made} prints it.
 */
public final class SecretChains {
    private static final long SEED = 4;
    private static final int RUN = 4;

    private static final List<String> FILTERS = List.of(
            "upper",
            "lower",
            "reverse",
            "b64encode",
            "b64encode | b64decode",
            "hash('md5')",
            "urlencode",
            "to_json",
            "title",
            "split('e') | reverse | join",
            "list | join('.')",
            "list | sort | join",
            "replace('q', 'Q9')",
            "regex_replace('^..', '')",
            "truncate(9, true, '', 0)",
            "batch(5) | map('join') | join(' ')",
            "batch(6) | map('join') | last",
            "to_uuid");

    public static final String HEAT = "heat_template_version: 2018-08-31\n";

    /** Templates that fail. X stands for what was made from the secret. */
    public static final List<String> FAULTS = List.of(
            "a: *{{ X }}",
            "a: !{{ X }} [",
            "{{ X }}: 1\n{{ X }}: 2",
            "{{ {'a': 1}[X] }}",
            "{{ X | from_json | abs }}",
            "{{ ('[' ~ X) | from_yaml }}",
            "{{ lookup('file', X) }}",
            "{{ lookup('file', '/' ~ X) }}",
            "{{ lookup('env', X) }}",
            "{{ lookup('vars', X) }}",
            "{{ lookup(X) }}",
            "{{ [1] | map(X) | list }}",
            "{% include X %}",
            "{{ undef(X) }}",
            "{{ '10.0.0.1' | ipaddr(X) }}",
            "{{ 'a' | regex_search('(?P=' ~ X) }}",
            "{{ ('{' ~ X ~ '}').format() }}",
            "{{ X | unvault('a') }}",
            "{{ other }}",
            "#cloud-config\n{{ X | to_json }}: 1\nruncmd: {{ X | to_json }}",
            HEAT + "resources: {a: {type: {{ X | to_json }} } }",
            HEAT
                    + "resources: { {{ X | to_json }}: {type: OS::Heat::Value, properties: {value: {get_param: absent} } } }",
            HEAT + "resources: {a: {type: OS::Heat::Value, properties: {value: {get_file: {{ X | to_json }} } } } }",
            HEAT + "parameters: {p: {type: number, default: {{ X | to_json }} } }",
            HEAT + "parameters: {given: {type: string} }");

    /** One way in which a user could come to see a secret. */
    public interface Viewer {
        String everythingShown(Folder project, String secret) throws Exception;
    }

    private SecretChains() {}

    /** Two tests for each template: the viewer may show no four characters in a row of the secret or of what it made. */
    public static Stream<DynamicTest> tests(Path scratch, List<String> templates, Viewer viewer) {
        Random random = new Random(SEED);
        List<DynamicTest> tests = new ArrayList<>();
        for (int i = 0; i < 2 * templates.size(); i++) {
            String chain = random.ints(random.nextInt(4), 0, FILTERS.size())
                    .mapToObj(index -> " | " + FILTERS.get(index))
                    .collect(Collectors.joining("", "token", ""));
            String plain = templates.get(i % templates.size());
            // In the second round only the real secret gets there, so that the stand-ins cannot tell the fault.
            String template =
                    i < templates.size() ? plain : "{% if 'stand-in' not in token %}\n" + plain + "\n{% endif %}";
            Folder project = project(scratch.resolve("case" + i), chain, template.replace("X", "made"));
            String secret = letters(random);
            String unrelated = letters(random);
            tests.add(DynamicTest.dynamicTest(
                    chain + " then " + template, () -> check(project, secret, unrelated, viewer)));
        }
        return tests.stream();
    }

    private static String letters(Random random) {
        return random.ints(18, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
    }

    private static Folder project(Path root, String chain, String template) {
        return new Folder(root)
                .with("stackc.yaml", """
                        stacks:
                          s:
                            vars: [v.yml]
                            secrets: {token: {env: TOKEN}, other: {file: "private/{{ made }}"}}
                            files: {o.yaml: t.j2}
                            deploy: {parameters: {given: "{{ {'a': 1}[made] }}"}}
                          made:
                            vars: [v.yml]
                            secrets: {token: {env: TOKEN}}
                            files: {o: made.j2}
                        """)
                .with("v.yml", "made: \"{{ " + chain + " }}\"")
                .with("made.j2", "{{ made }}")
                .with("t.j2", template);
    }

    private static void check(Folder project, String secret, String unrelated, Viewer viewer) throws Exception {
        // What a run with another secret shows too, such as a stand-in's digits, is chance and no leak.
        String byChance = viewer.everythingShown(project, unrelated);
        String shown = viewer.everythingShown(project, secret);
        assertThat(shown).doesNotContain("a bug in stackc");
        Run made = Run.with(project.root(), Map.of("TOKEN", secret), "build", "made");
        assertThat(made.status()).as(made.err()).isZero();
        for (String hidden : List.of(secret, project.read("out/made/o"))) {
            for (int at = 0; at + RUN <= hidden.length(); at++) {
                String run = hidden.substring(at, at + RUN);
                if (!byChance.contains(run)) {
                    assertThat(shown).doesNotContain(run);
                }
            }
        }
    }
}
