package dev.stackc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real client, set up by the lines that the manual gives. It needs {@code nvim} on the PATH. */
@Tag("lab")
class NeovimTest {
    @TempDir
    Path root;

    @Test
    void showsAMisspeltVariableAtItsLineUntilItIsMended() throws Exception {
        Matcher setup = Pattern.compile("(?s)```lua\n(.*?)```").matcher(Files.readString(Path.of("docs/editors.md")));
        assertThat(setup.find()).isTrue();
        Folder folder = new Folder(root)
                .with("stackc.yaml", "stacks: {app: {vars: [vars.yaml], files: {stack.yaml: stack.yaml.j2}}}")
                .with("vars.yaml", "volume_size: 10\n")
                .with("stack.yaml.j2", EditorSession.STACK.replace("\n", "\r\n"))
                .with("init.lua", setup.group(1))
                .with("bin/stackc", "#!/bin/sh\nexec \"$JAVA\" -XX:TieredStopAtLevel=1 dev.stackc.cli.Main \"$@\"\n");
        assertThat(root.resolve("bin/stackc").toFile().setExecutable(true)).isTrue();
        String script = Path.of("src/test/resources/dev/stackc/lsp/misspell.lua")
                .toAbsolutePath()
                .toString();
        ProcessBuilder builder = new ProcessBuilder(
                        "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "stack.yaml.j2", "-S", script)
                .directory(root.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        root.resolve("bin") + ":" + System.getenv("PATH"),
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "CLASSPATH",
                        Stream.of(System.getProperty("java.class.path").split(":", -1))
                                .map(each -> Path.of(each).toAbsolutePath().toString())
                                .collect(Collectors.joining(":")),
                        "XDG_CACHE_HOME",
                        root.toString(),
                        "XDG_STATE_HOME",
                        root.toString(),
                        "VARIABLE",
                        "volume_size"));
        Process neovim = builder.start();
        neovim.getOutputStream().close();

        assertThat(new String(neovim.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(
                        "misspelt at line 6\n6:16 template/undefined \"volume_sizee\" is undefined\nmended: 0 diagnostics\n");
        assertThat(neovim.waitFor()).isZero();
        assertThat(folder.read("stack.yaml.j2")).doesNotContain("sizee");
    }
}
