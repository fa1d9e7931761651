package dev.stackc.cli.args;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.cli.command.CommandLineModel;
import dev.stackc.cli.command.Commands;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TypedArgumentsTest {
    @Provide
    Arbitrary<String> commands() {
        return Arbitraries.of(Commands.names());
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.of(
                        "a",
                        "b/c",
                        "-e",
                        "--extra-vars",
                        "x=1",
                        "@f",
                        "\"q\"",
                        "",
                        "-C",
                        "--strict",
                        "--format",
                        "--yes",
                        "--out")
                .list()
                .ofMaxSize(5);
    }

    @Property(seed = "1", tries = 3000)
    void theQuickReadingAgreesWithPicocli(@ForAll("commands") String name, @ForAll("lines") List<String> typed) {
        Declaration declaration = Declaration.of(Commands.named(name));
        TypedArguments quick = TypedArguments.ifPlain(declaration, typed);
        // picocli takes no options between the arguments of a command that has a fixed number of them.
        if (quick != null
                && (quick.arguments().size() < 2 || Collections.indexOfSubList(typed, quick.arguments()) >= 0)) {
            assertThat(quick).isEqualTo(CommandLineModel.parse(name, declaration, typed));
        }
    }

    @Test
    void otherFormsAreLeftToPicocli() {
        Declaration build = Declaration.of(Commands.named("build"));
        List<String> typed = List.of("--out=o", "-ea=1", "web");
        assertThat(TypedArguments.ifPlain(build, typed)).isNull();
        assertThat(CommandLineModel.parse("build", build, typed))
                .isEqualTo(TypedArguments.ifPlain(build, List.of("--out", "o", "-e", "a=1", "web")));
    }
}
