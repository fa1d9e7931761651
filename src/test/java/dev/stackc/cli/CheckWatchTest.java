package dev.stackc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.cli.report.Terminal;
import dev.stackc.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckWatchTest {
    @TempDir
    Path root;

    private final BlockingQueue<String> rounds = new LinkedBlockingQueue<>();

    /** Hands over all that was printed each time that a round ends. */
    private final class Screen extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, length);
            if (toString(StandardCharsets.UTF_8).contains("watching for changes")) {
                rounds.add(toString(StandardCharsets.UTF_8));
                reset();
            }
        }
    }

    /** As an editor saves: whole, by a rename. */
    private String afterSaving(String path, String text) throws Exception {
        Files.move(
                Files.writeString(root.resolve("saving"), text),
                root.resolve(path),
                java.nio.file.StandardCopyOption.ATOMIC_MOVE);
        return rounds.poll(2, TimeUnit.MINUTES);
    }

    @Test
    void reportsAfterEachSaveAndCompilesOnlyWhatItReaches() throws Exception {
        Folder folder = new Folder(root)
                .with("stackc.yaml", "stacks: {a: {files: {out: a.j2}}, b: {files: {out: b.j2}}}")
                .with("a.j2", "a\n")
                .with("b.j2", "b\n");
        folder.run("check", "--update");
        PrintStream screen = new PrintStream(new Screen(), true, StandardCharsets.UTF_8);
        Thread watch = new Thread(() -> Cli.run(
                List.of("check", "--watch"),
                new Terminal(screen, screen, InputStream.nullInputStream(), root, Map.of(), "")));
        watch.start();
        try {
            assertThat(rounds.poll(2, TimeUnit.MINUTES)).contains("a: ok", "b: ok", "passed; compiled 2 of 2");
            assertThat(afterSaving("a.j2", "\n{{ nope }}"))
                    .contains("error[template/undefined]", "a.j2:2:4", "b: ok", "failed; compiled 1 of 2");
            assertThat(afterSaving("b.j2", "changed\n")).contains("a.j2:2:4", "b: differs", "compiled 1 of 2");
            assertThat(afterSaving("golden/b/out", "changed\n")).contains("b: ok");
            assertThat(afterSaving("stackc.yaml", "stacks: [")).contains("error[yaml/syntax]", "stackc.yaml:1");
            assertThat(afterSaving("stackc.yaml", "stacks: {b: {files: {out: b.j2}}}"))
                    .contains("b: ok", "compiled 1 of 1");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    @Test
    void doesNotWaitWhereThereIsNoProject() {
        assertThat(new Folder(root).run("check", "--watch").status()).isEqualTo(2);
    }
}
