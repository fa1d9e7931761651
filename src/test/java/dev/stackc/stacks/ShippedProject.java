package dev.stackc.stacks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A copy of the project's own stacks that a test may change. */
record ShippedProject(Folder folder) {
    static ShippedProject in(Path root) throws IOException {
        Folder folder = new Folder(root);
        for (String top : List.of("stackc.yaml", "templates", "vars")) {
            try (Stream<Path> files = Files.walk(Path.of(top))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    folder.with(file.toString(), Files.readString(file));
                }
            }
        }
        return new ShippedProject(folder);
    }

    static Node yaml(String text) {
        return Document.parse(SourceFile.of("file.yaml", text)).root();
    }

    static Node at(Node node, String... path) {
        for (String key : path) {
            node = Objects.requireNonNull(node.get(key), key);
        }
        return node;
    }

    static String text(Node node, String... path) {
        return at(node, path).toValue().str();
    }

    /** Appends variables to an environment's file, in place of its own, and gives the file's last line as file:line. */
    String set(String target, String variables) {
        String file = "vars/" + target.replace("-inventory", "") + ".yaml";
        List<String> names =
                yaml(variables).entries().stream().map(MapNode.Entry::name).toList();
        String text = folder.read(file)
                        .lines()
                        .filter(line -> names.stream().noneMatch(name -> line.startsWith(name + ":")))
                        .collect(Collectors.joining("\n", "", "\n"))
                + variables.strip() + "\n";
        folder.with(file, text);
        return file + ":" + text.lines().count();
    }

    /** Builds a target, and gives its output. */
    Folder build(String target) {
        Run run = folder.run("build", target, "--strict");
        assertThat(run.status()).as(run.err()).isZero();
        return new Folder(folder.root().resolve("out").resolve(target));
    }

    /** Each item of a list, as Python would print it. */
    static List<String> texts(Node list) {
        return list.items().stream().map(ShippedProject::text).toList();
    }

    /** A program that {@link #start} finds before any real one. */
    void standIn(String name, String script) throws IOException {
        folder.with("stand-ins/" + name, "#!/bin/bash\n" + script);
        Files.setPosixFilePermissions(
                folder.root().resolve("stand-ins").resolve(name), PosixFilePermissions.fromString("rwx------"));
    }

    /** Starts a command in the project's folder, with both of its streams as the process's input stream. */
    Process start(Map<String, String> environment, String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.root().toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        builder.environment().put("PATH", folder.root().resolve("stand-ins") + ":" + System.getenv("PATH"));
        return builder.start();
    }

    static String finish(Process process, int status) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }
}
