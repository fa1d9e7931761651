package dev.stackc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Stable;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds what the first release promised. All of {@code released/} was written by that release, or read from its jar. */
class ReleasedTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    /** Sentences for people, which may be improved. */
    private static final Set<String> PROSE = Set.of("message", "notes");

    @TempDir
    Path root;

    private Folder project() throws IOException {
        Path fixture = RELEASED.resolve("project");
        try (Stream<Path> files = Files.walk(fixture)) {
            files.filter(Files::isRegularFile)
                    .map(file -> fixture.relativize(file).toString())
                    .forEach(path -> new Folder(root).with(path, new Folder(fixture).read(path)));
        }
        return new Folder(root);
    }

    @Test
    void theStableTypesKeepEveryMember() throws IOException {
        List<String> members = ArchitectureTest.PRODUCT.stream()
                .filter(type -> type.isAnnotatedWith(Stable.class)
                        || type.getEnclosingClass()
                                .filter(outer -> outer.isAnnotatedWith(Stable.class))
                                .isPresent())
                .map(type -> type.reflect())
                .flatMap(type -> Stream.concat(
                        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
                                .map(Executable::toGenericString),
                        Stream.of(type.getFields()).map(Field::toGenericString)))
                .map(member -> member.replace(" final ", " "))
                .toList();
        assertThat(Files.readAllLines(RELEASED.resolve("api.txt"))).isNotEmpty().isSubsetOf(members);
    }

    @TestFactory
    Stream<DynamicTest> aReportKeepsItsStatusAndEveryField() throws IOException {
        Folder project = project();
        return Files.readAllLines(RELEASED.resolve("commands.txt")).stream()
                .map(line -> line.split(" ", 3))
                .map(parts -> DynamicTest.dynamicTest(parts[2], () -> {
                    Run run = project.run((parts[2] + " --format json").split(" ", -1));
                    assertThat(run.status()).isEqualTo(Integer.parseInt(parts[1]));
                    assertKeeps(
                            run.json(),
                            JsonReader.read(SourceFile.of(
                                            "released",
                                            Files.readString(RELEASED.resolve("reports/" + parts[0] + ".json"))))
                                    .root(),
                            "");
                }));
    }

    private static void assertKeeps(Node now, Node released, String path) {
        assertThat(now).as(path).isInstanceOf(released.getClass());
        if (released instanceof ScalarNode) {
            assertThat(now.toValue()).as(path).isEqualTo(released.toValue());
        }
        assertThat(now.items()).as(path).hasSameSizeAs(released.items());
        for (int i = 0; i < released.items().size(); i++) {
            assertKeeps(now.items().get(i), released.items().get(i), path + "/" + i);
        }
        released.entries().stream()
                .filter(entry -> !PROSE.contains(entry.name()))
                .forEach(entry -> assertKeeps(now.get(entry.name()), entry.value(), path + "/" + entry.name()));
    }

    @Test
    void theProjectChecksCleanAfterMigratingToo() throws IOException {
        Folder project = project();
        assertThat(project.run("migrate").status()).isZero();
        assertThat(project.diagnostics("check", "--strict")).isEmpty();
        assertThat(project.read("golden/web/dev/stack.yaml"))
                .isEqualTo(Files.readString(RELEASED.resolve("project/golden/web/dev/stack.yaml")));
    }

    @Test
    void aLaterFormatIsRefusedByName() {
        assertThat(new Folder(root)
                        .with("stackc.yaml", "version: 3\nstacks: {}")
                        .diagnostics("list"))
                .containsExactly(
                        "error project/invalid stackc.yaml:1:10 this project needs a release of stackc that reads version 3");
    }
}
