package dev.stackc.compiler.incremental;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stackc.compiler.Options;
import dev.stackc.source.Cancellation;
import dev.stackc.source.Diagnostic;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementalProjectTest {
    @TempDir
    Path root;

    private Folder folder;
    private IncrementalProject project;

    @BeforeEach
    void open() {
        folder = new Folder(root)
                .with("stackc.yaml", """
                        stacks:
                          a: {vars: [common], environments: {dev: [], prod: [prod.yaml]}, files: {out: a.j2}}
                          b: {files: {out: b.j2}}
                        """)
                .with("common/1.yaml", "size: 1\n")
                .with("prod.yaml", "size: 2\n")
                .with("a.j2", "{{ size }}\n")
                .with("b.j2", "{% include 'extra.j2' ignore missing %}b\n");
        project = new IncrementalProject(root, Options.defaults(), List.of());
        assertThat(refresh(Buffers.NONE)).containsExactly("a/dev", "a/prod", "b");
    }

    private List<String> refresh(Buffers buffers) {
        return project.refresh(buffers, Cancellation.NEVER);
    }

    private List<String> outputs() {
        return project.results().stream()
                .map(each -> each.compilation().artifact("out").text().strip())
                .toList();
    }

    @Test
    void compilesOnlyTheTargetsThatReadAChangedFile() {
        assertThat(refresh(Buffers.NONE)).isNull();
        folder.with("unread.txt", "x").with("prod.yaml", "size: 20\n");

        assertThat(refresh(Buffers.NONE)).containsExactly("a/prod");
        assertThat(outputs()).containsExactly("1", "20", "b");
        assertThat(refresh(Buffers.NONE)).isNull();
    }

    @Test
    void seesAFileAppearInAListedFolderOrWhereOneWasLookedFor() {
        folder.with("common/2.yaml", "size: 5\n");
        assertThat(refresh(Buffers.NONE)).containsExactly("a/dev", "a/prod");

        assertThat(refresh(Buffers.NONE.with(root.resolve("extra.j2"), "never saved ")))
                .containsExactly("b");
        assertThat(outputs()).containsExactly("5", "2", "never saved b");
    }

    @Test
    void anUnsavedTextCountsUnderEveryNameOfItsFileUntilItIsDropped() throws IOException {
        Files.createSymbolicLink(root.resolve("link.j2"), root.resolve("a.j2"));

        assertThat(refresh(Buffers.NONE.with(root.resolve("link.j2"), "{{ size * 3 }}")))
                .containsExactly("a/dev", "a/prod");
        assertThat(outputs()).containsExactly("3", "6", "b");
        refresh(Buffers.NONE);
        assertThat(outputs()).containsExactly("1", "2", "b");
    }

    @Test
    void comesBackFromABrokenProjectFileAndADeletedTemplate() throws IOException {
        refresh(Buffers.NONE.with(root.resolve("stackc.yaml"), "stacks: ["));
        assertThat(project.faults()).extracting(Diagnostic::rule).containsExactly("yaml/syntax");
        assertThat(project.results()).isEmpty();

        Files.delete(root.resolve("b.j2"));
        refresh(Buffers.NONE);
        assertThat(project.faults()).isEmpty();
        assertThat(project.results())
                .extracting(each -> each.compilation().failed())
                .containsExactly(false, false, true);

        folder.with("b.j2", "back\n");
        assertThat(refresh(Buffers.NONE)).containsExactly("b");
    }

    @Test
    void cancelledWorkIsDoneByTheNextRefresh() {
        Buffers edited = Buffers.NONE.with(root.resolve("a.j2"), "{{ size + 10 }}");
        assertThatThrownBy(() -> project.refresh(edited, () -> true)).isInstanceOf(CancellationException.class);

        assertThat(refresh(edited)).containsExactly("a/dev", "a/prod");
        assertThat(outputs()).containsExactly("11", "12", "b");
    }
}
