package dev.stackc.scaffold;

import dev.stackc.source.Fault;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.Sources;
import dev.stackc.source.rule.ProjectInvalid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the files of a new project, and overwrites nothing. */
final class NewFiles {
    /** Settings for Git, which a folder may well have already. */
    private static final Map<String, String> IF_ABSENT =
            Map.of(".gitignore", "out/\n", ".gitattributes", "golden/** -text\n");

    private NewFiles() {}

    /** Refuses before writing anything if a file, or one of the further paths, exists. Returns the paths written. */
    static List<String> write(Path folder, Map<String, String> files, List<String> alsoAbsent) {
        List<String> taken = Stream.concat(files.keySet().stream(), alsoAbsent.stream())
                .filter(path -> Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS))
                .toList();
        if (!taken.isEmpty()) {
            throw new Fault(
                            ProjectInvalid.RULE,
                            null,
                            "init overwrites nothing, and " + folder + " already has " + String.join(", ", taken))
                    .note("name a new folder: stackc init DIR");
        }
        Map<String, String> all = new TreeMap<>(files);
        IF_ABSENT.forEach((path, text) -> {
            if (!Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                all.put(path, text);
            }
        });
        for (Map.Entry<String, String> file : all.entrySet()) {
            Path path = folder.resolve(file.getKey());
            try {
                Files.createDirectories(path.resolveSibling(""));
                Files.writeString(path, file.getValue(), StandardOpenOption.CREATE_NEW);
            } catch (IOException failure) {
                throw new Fault(FileUnwritable.RULE, null, "cannot write " + path + ": " + Sources.reason(failure));
            }
        }
        return List.copyOf(all.keySet());
    }
}
