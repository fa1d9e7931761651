package dev.stackc;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.source.FilesRead;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileInterfaceTest {
    /** The stores, the writers, and what reads the user's own machine: credentials, and the folder of a new project. */
    private static final String MAY_TOUCH_THE_DISK = "dev\\.stackc\\.(source\\.Disk"
            + "|compiler\\.(OutputFolder|FolderSwap|FolderLock|SingleFile|PasswordFiles|incremental\\.StampedFiles)"
            + "|(review\\.(golden|revision|git)|deploy|scaffold|lsp|cli)\\..*)";

    @TempDir
    Path root;

    @Test
    void whatCompilesReadsOnlyThroughTheStore() {
        noClasses()
                .that()
                .haveNameNotMatching(MAY_TOUCH_THE_DISK + "(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, File.class, FileInputStream.class, FileChannel.class)
                .orShould()
                .callMethod(Path.class, "toRealPath", LinkOption[].class)
                .check(ArchitectureTest.PRODUCT);
    }

    @Test
    void aTargetRecordsWhatItReadLookedForAndListed() throws IOException {
        write("stackc.yaml", "stacks: {a: {vars: [vars], files: {x: t/a.j2}}, b: {files: {x: t/b.j2}}}");
        write("vars/one.yaml", "v: 1");
        write("t/a.j2", "{% include 'part.j2' %}{% include 'absent.j2' ignore missing %}{{ q('fileglob', 'keys/*') }}");
        write("t/b.j2", "{% include 'part.j2' %}");
        write("shared/real.j2", "part");
        Files.createSymbolicLink(root.resolve("t/part.j2"), Path.of("../shared/real.j2"));
        Compiler compiler = Compiler.open(root, Options.defaults());

        FilesRead first = compile(compiler, 0).filesRead();
        FilesRead second = compile(compiler, 1).filesRead();

        List<String> changed = List.of(
                "stackc.yaml",
                "vars/one.yaml",
                "vars/new/two.yaml",
                "t/a.j2",
                "t/b.j2",
                "t/absent.j2",
                "t/keys/new",
                "shared/real.j2",
                "shared",
                "README.md");
        assertThat(changed.stream().filter(name -> first.isAffectedBy(root.resolve(name))))
                .containsExactly(
                        "stackc.yaml",
                        "vars/one.yaml",
                        "vars/new/two.yaml",
                        "t/a.j2",
                        "t/absent.j2",
                        "t/keys/new",
                        "shared/real.j2",
                        "shared");
        assertThat(changed.stream().filter(name -> second.isAffectedBy(root.resolve(name))))
                .containsExactly("stackc.yaml", "t/b.j2", "shared/real.j2", "shared");
    }

    @Test
    void aCallerCancelsInTheMiddleOfARender() throws IOException {
        write("stackc.yaml", "stacks: {a: {files: {x: t}}}");
        write("t", "{% for i in range(100000) %}{{ i }}{% endfor %}");
        AtomicInteger asked = new AtomicInteger();
        Compiler compiler = Compiler.open(root, Options.defaults().cancellation(() -> asked.incrementAndGet() > 500));

        assertThatThrownBy(() -> compile(compiler, 0)).isInstanceOf(CancellationException.class);
        assertThat(asked.get()).isLessThan(510);
    }

    private static Compilation compile(Compiler compiler, int target) {
        Compilation result = compiler.compile(compiler.project().targets().get(target), Request.STAND_INS);
        assertThat(result.diagnostics()).isEmpty();
        return result;
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).resolveSibling(""));
        Files.writeString(root.resolve(name), text);
    }
}
