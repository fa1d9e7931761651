package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BadStackInputTest {
    static Stream<Object[]> cases() throws IOException {
        return ShippedProject.yaml(Files.readString(Path.of("src/test/resources/stacks/bad-input.yaml")))
                .items()
                .stream()
                .map(each -> new Object[] {text(each, "target"), text(each, "vars"), text(each, "says")});
    }

    @ParameterizedTest
    @MethodSource("cases")
    void isOneErrorAtTheLineOfTheVariableFile(String target, String variables, String says, @TempDir Path root)
            throws IOException {
        ShippedProject project = ShippedProject.in(root);
        String place = project.set(target, variables);

        assertThat(project.folder().diagnostics("build", target))
                .singleElement()
                .asString()
                .matches("error (vars/schema|template/refused) .*")
                .contains(" " + place + ":", says);
    }
}
