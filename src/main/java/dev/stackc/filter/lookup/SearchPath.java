package dev.stackc.filter.lookup;

import dev.stackc.crypto.VaultCipher;
import dev.stackc.filter.Host;
import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.filter.path.PathResolver;
import dev.stackc.source.ByteOrderMark;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files that lookups name: in each search folder's subfolder, then in the folder itself. */
record SearchPath(Host host, String subfolder) {
    /** The first file or folder of that name, or null. A name that only leads outside the sandbox is refused. */
    @Nullable
    Path find(String name) {
        String expanded = new PathResolver(host).withHome(name);
        Path refused = null;
        for (Path folder : folders()) {
            Path candidate = Sources.resolve(folder, expanded);
            if (!host.sandbox().permits(candidate)) {
                refused = candidate;
            } else if (host.sandbox().exists(candidate)) {
                return candidate;
            }
        }
        if (refused != null) {
            host.sandbox().require(refused);
        }
        return null;
    }

    List<Path> folders() {
        return host.searchFolders(subfolder).stream()
                .map(host.sandbox().sources().root()::resolve)
                .distinct()
                .toList();
    }

    /** By the name that Python has for an encoding. */
    SourceFile readEncoded(String name, String encoding) {
        if (!encoding.matches("(?i)utf[-_]8[-_]sig")) {
            return read(name, TextCodec.named(encoding));
        }
        SourceFile file = read(name, StandardCharsets.UTF_8);
        Path path = file.path();
        return path == null ? file : SourceFile.onDisk(file.name(), path, ByteOrderMark.without(file.text()));
    }

    /** The file, decrypted if it is a vault. */
    SourceFile read(String name, Charset charset) {
        Path path = find(name);
        if (path == null) {
            throw missing("there is no file \"" + name + "\"", name);
        }
        Sources sources = host.sandbox().sources();
        SourceFile file = charset.equals(StandardCharsets.UTF_8)
                ? host.sandbox().read(path)
                : SourceFile.onDisk(
                        sources.nameOf(path),
                        path,
                        TextCodec.decode(host.sandbox().bytes(path), charset));
        return file.text().startsWith(VaultCipher.HEADER) ? decrypted(file, path) : file;
    }

    /** Every place in the plain text maps to the vault's first line, so that no report can quote it. */
    private SourceFile decrypted(SourceFile vault, Path path) {
        try {
            String text = host.decrypt(vault.text());
            return SourceFile.derived(
                    host.sandbox().sources().nameOf(path), text, SourceMap.whole(text.length(), vault.firstLine()));
        } catch (Fault fault) {
            throw fault.note("the vault is " + vault.name());
        }
    }

    /** Whether a file that was read is a vault's stand-in, in which nothing can be looked up. */
    static boolean isStandIn(SourceFile file) {
        return file.path() == null && file.text().startsWith(Placeholder.STAND_IN);
    }

    Fault missing(String message, String name) {
        List<String> searched = new ArrayList<>();
        List<String> neighbours = new ArrayList<>();
        for (Path folder : folders()) {
            String shown = host.sandbox().sources().nameOf(folder);
            searched.add(shown.isEmpty() ? "." : shown);
            Sandbox unrecorded = host.sandbox().recordingIn(null);
            List<String> names = unrecorded.permits(folder) ? unrecorded.names(folder) : null;
            neighbours.addAll(names == null ? List.of() : names);
        }
        return new Fault(FileUnreadable.RULE, null, message)
                .note(Spelling.hint(name, neighbours))
                .note(name.startsWith("/") ? null : "looked in " + String.join(", ", searched));
    }
}
