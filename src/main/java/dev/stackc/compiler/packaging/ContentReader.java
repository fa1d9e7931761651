package dev.stackc.compiler.packaging;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Guard;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Project;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.FileStore;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.vars.SecretSource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads what a path in a template names: outputs of the target first, and then files inside the confinement. */
final class ContentReader {
    /** What Lambda takes, unzipped. */
    private static final long MOST_BYTES = 262_144_000;

    /** About what a name costs in a zip. Counting it bounds the walk where links multiply empty folders. */
    private static final int ENTRY_BYTES = 200;

    private final Compilation compilation;
    private final Sandbox sandbox;
    private final Map<String, Content> known = new HashMap<>();
    private final Map<Path, String> secretSources = new HashMap<>();
    private long bytesRead;

    ContentReader(Compilation compilation) {
        this.compilation = compilation;
        this.sandbox = compilation.variables().sandbox();
        for (SecretSource secret : compilation.target().stack().secrets()) {
            // A source that cannot be worked out, or lies outside, is in no folder that can be read.
            List<Diagnostic> unused = Guard.run(null, () -> noteSource(secret));
        }
    }

    private void noteSource(SecretSource secret) {
        if (secret.file() != null) {
            Path file = Sources.resolve(
                    sandbox.sources().root(),
                    compilation.variables().evaluate(secret.file()).str());
            secretSources.put(sandbox.realPath(file), secret.name().text());
        }
    }

    Content read(SourceFile template, String written, boolean zipsFile) {
        Path path = Sources.resolve(folderOf(template), written).normalize();
        boolean isOutput =
                compilation.artifacts().stream().anyMatch(each -> each.content().equals(template));
        String output = isOutput
                ? Sources.resolve(Path.of(template.name()).resolveSibling(""), written)
                        .normalize()
                        .toString()
                : "";
        return known.computeIfAbsent(zipsFile + output + "\0" + path, key -> read(path, output, zipsFile));
    }

    private Path folderOf(SourceFile template) {
        for (OutputFile file : compilation.target().stack().files()) {
            if (template.path() == null && file.path().equals(template.name())) {
                return Sources.resolve(sandbox.sources().root(), file.template().text())
                        .resolveSibling("");
            }
        }
        Path path = template.span(0, 0).origin().file().path();
        return path == null ? sandbox.sources().root() : path.resolveSibling("");
    }

    private Content read(Path path, String output, boolean zipsFile) {
        String name = String.valueOf(path.getFileName());
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (Artifact artifact : compilation.artifacts()) {
            if (artifact.path().equals(output)) {
                return file(name, artifact.bytes(), zipsFile);
            }
            if (artifact.path().startsWith(output + "/")) {
                files.put(artifact.path().substring(output.length() + 1), artifact.bytes());
            }
        }
        bytesRead = 0;
        if (sandbox.isFolder(path)) {
            addFolder(path, "", new HashSet<>(), files);
        } else if (files.isEmpty()) {
            return file(name, bytes(path), zipsFile);
        }
        if (files.isEmpty()) {
            throw DeployInvalid.RULE.fault("the folder " + nameOf(path) + " holds no file to upload");
        }
        return new Content(name, files, true);
    }

    private static Content file(String name, byte[] bytes, boolean zipsFile) {
        boolean isZip = bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
        return new Content(name, new TreeMap<>(Map.of(name, bytes)), zipsFile && !isZip);
    }

    private void addFolder(Path folder, String prefix, Set<Path> around, Map<String, byte[]> files) {
        Path real = sandbox.realPath(folder);
        if (!around.add(real)) {
            throw DeployInvalid.RULE.fault(nameOf(folder) + " is a link to a folder around it");
        }
        if (sandbox.isFile(folder.resolve(Project.FILE_NAME))) {
            throw DeployInvalid.RULE
                    .fault("this would upload the whole project, with its variables and outputs")
                    .note("keep the code in a folder of its own");
        }
        for (String name : Objects.requireNonNullElse(sandbox.names(folder), List.<String>of())) {
            Path path = folder.resolve(name);
            spend(ENTRY_BYTES);
            if (sandbox.isFolder(path)) {
                addFolder(path, prefix + name + "/", around, files);
            } else if (!name.equals(".DS_Store")) {
                files.putIfAbsent(prefix + name, bytes(path));
            }
        }
        around.remove(real);
    }

    private byte[] bytes(Path path) {
        if (sandbox.entry(path) == FileStore.Entry.OTHER) {
            throw DeployInvalid.RULE.fault(nameOf(path) + " is a pipe or a device, and cannot be uploaded");
        }
        byte[] bytes = sandbox.bytes(path);
        Path real = sandbox.realPath(path);
        secretSources.forEach((source, secret) -> {
            if (sandbox.isSameFile(source, real)) {
                throw DeployInvalid.RULE
                        .fault("this would upload " + nameOf(path) + ", the source of the secret \"" + secret + "\"")
                        .note("keep the secret outside the code");
            }
        });
        spend(bytes.length);
        return bytes;
    }

    private void spend(long bytes) {
        bytesRead += bytes;
        if (bytesRead > MOST_BYTES) {
            throw DeployInvalid.RULE.fault("this names more than 250 MB, which is the most that stackc packages");
        }
    }

    private String nameOf(Path path) {
        return sandbox.sources().nameOf(path);
    }
}
