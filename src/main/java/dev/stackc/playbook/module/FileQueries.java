package dev.stackc.playbook.module;

import dev.stackc.crypto.Digests;
import dev.stackc.filter.encoding.Base64Text;
import dev.stackc.playbook.rule.PlaybookEditedOutput;
import dev.stackc.playbook.state.HostFiles;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.playbook.state.WrittenFile;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.FileStore;
import dev.stackc.source.Sandbox;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code stat}, {@code slurp}, {@code tempfile} and {@code file}, as far as the play's own files and the project's answer them. */
final class FileQueries {
    private final ModuleRun call;
    private final String module;

    FileQueries(ModuleRun call, String module) {
        this.call = call;
        this.module = module;
    }

    Value run() {
        ModuleArguments arguments = OtherModules.readArguments(module, call);
        if (arguments != null && module.equals("tempfile")) {
            return temporary(arguments);
        }
        Value written = arguments == null
                ? null
                : arguments.known(module.equals("slurp") ? "src" : "path", "path", "dest", "name");
        if (arguments == null || written == null || written instanceof Undefined) {
            return call.unknownResult();
        }
        Path path = call.path(written.str(), call.task.span());
        if (module.equals("file")) {
            return change(arguments, path);
        }
        HostFiles.Item item = call.isOnController()
                ? call.host.files().item(path)
                : call.host.files().own(path);
        if (item == null ? !call.isInProject(path) : item.unknown() != null && module.equals("slurp")) {
            return call.unknownResult();
        }
        return module.equals("slurp") ? slurp(path, written) : stat(arguments, path, written, item);
    }

    /** The same path on every run, so that outputs and golden files do not move. */
    private Value temporary(ModuleArguments arguments) {
        String start = Objects.requireNonNullElse(arguments.text("path"), "/tmp") + "/"
                + Objects.requireNonNullElse(arguments.text("prefix"), "ansible.") + "stackc";
        String suffix = Objects.requireNonNullElse(arguments.text("suffix"), "");
        int count = call.host.files().countTemporary(start + suffix);
        Path path = call.path(start + (count == 1 ? "" : count) + suffix, call.task.span());
        call.host.files().markTemporary(path);
        String state = Objects.requireNonNullElse(arguments.text("state"), "file");
        if (state.equals("directory")) {
            call.host.files().addFolder(path, call.isOnController());
        } else {
            call.host
                    .files()
                    .put(
                            path,
                            HostFiles.Item.unknown(Unknowns.nameless(
                                    "what the file of " + call.task.describe() + " holds is not known")),
                            call.isOnController());
        }
        Dict result = Dict.of("changed", Bool.TRUE)
                .with("path", Str.of(path.toString()))
                .with("state", Str.of(state));
        return call.withUnknown(result, "uid", "gid", "owner", "group", "mode", "size");
    }

    private Value change(ModuleArguments arguments, Path path) {
        Value state = arguments.known("state");
        HostFiles files = call.host.files();
        HostFiles.Item before = files.own(path);
        switch (state instanceof Str text && !call.checksOnly() ? text.text() : "") {
            case "directory" -> files.addFolder(path, call.isOnController());
            case "absent" -> remove(path, before);
            case "touch", "link", "hard" -> {
                if (before == null || before.entry() == FileStore.Entry.ABSENT) {
                    files.put(
                            path,
                            HostFiles.Item.unknown(
                                    Unknowns.nameless("the file of " + call.task.describe() + " is not known")),
                            call.isOnController());
                }
            }
            default -> {}
        }
        WrittenFile output = call.run.outputs().get(call.outputName(path));
        Integer mode = output == null || call.doubt != null ? null : FileModes.of(arguments, null, call.scope.files());
        if (output != null && mode != null && before != null && before.text() != null) {
            call.run
                    .outputs()
                    .put(
                            output.content().name(),
                            new WrittenFile(
                                    output.content(),
                                    output.folder(),
                                    output.sourceName(),
                                    mode,
                                    output.secret(),
                                    output.view()));
            files.put(
                    path,
                    new HostFiles.Item(before.entry(), before.text(), null, mode, before.secret()),
                    call.isOnController());
        }
        Dict result = Dict.of(Str.of("touch").equals(state) ? "dest" : "path", Str.of(path.toString()));
        result.put("changed", call.unknownResult());
        return call.withUnknown(result, "diff", "state", "uid", "gid", "owner", "group", "mode", "size");
    }

    /**
     * An output that a module may have sent somewhere stays, and so does one that {@code only} asks for. Tidying away a
     * temporary file earns no warning.
     */
    private void remove(Path path, HostFiles.@Nullable Item before) {
        boolean holdsOutput = false;
        for (Path inside : before == null ? List.<Path>of() : call.host.files().ownAtOrBelow(path)) {
            String name = call.outputName(inside);
            if (call.doubt == null
                    && call.run.wanted().only().isEmpty()
                    && call.run.unusedOutputs().remove(name)) {
                call.run.outputs().remove(name);
            }
            holdsOutput |=
                    call.run.outputs().containsKey(name) && call.run.wanted().wants(name);
        }
        if (holdsOutput && !call.host.files().isTemporary(path)) {
            call.run.warn(Diagnostic.of(
                    PlaybookEditedOutput.RULE,
                    call.task.span(),
                    call.task.describe() + " removes what the play wrote; the output stays"));
        }
        if (call.doubt == null) {
            call.host.files().remove(path, call.isOnController());
        } else if (before != null && before.entry() == FileStore.Entry.FILE) {
            call.host.files().put(path, HostFiles.Item.unknown(call.doubt), call.isOnController());
        }
    }

    private Value slurp(Path path, Value written) {
        return Dict.of("content", Str.of(Base64Text.encode(call.scope.files().bytes(path), false)))
                .with("source", written)
                .with("encoding", Str.of("base64"));
    }

    private Value stat(ModuleArguments arguments, Path path, Value written, HostFiles.@Nullable Item item) {
        if (item != null && item.unknown() != null) {
            // It may be a link, or have been written only under a condition that we cannot decide.
            return call.unknownResult();
        }
        Sandbox files = call.scope.files();
        boolean link = !arguments.flag("follow", false) && files.isLink(path);
        Dict stat = Dict.of("exists", Bool.of(link || files.exists(path)));
        if (link || files.exists(path)) {
            call.withUnknown(
                    stat,
                    "mode",
                    "size",
                    "uid",
                    "gid",
                    "inode",
                    "dev",
                    "nlink",
                    "atime",
                    "mtime",
                    "ctime",
                    "pw_name",
                    "gr_name",
                    "readable",
                    "writeable",
                    "executable",
                    "rusr",
                    "wusr",
                    "xusr",
                    "rgrp",
                    "wgrp",
                    "xgrp",
                    "roth",
                    "woth",
                    "xoth",
                    "isuid",
                    "isgid",
                    "mimetype",
                    "charset",
                    "attributes",
                    "blocks",
                    "block_size");
            stat.with("path", written)
                    .with("isdir", Bool.of(!link && files.isFolder(path)))
                    .with("isreg", Bool.of(!link && files.isFile(path)))
                    .put("islnk", Bool.of(link));
            List.of("ischr", "isblk", "isfifo", "issock").forEach(kind -> stat.put(kind, Bool.FALSE));
        }
        if (link) {
            call.withUnknown(stat, "lnk_source", "lnk_target");
        } else if (files.isFile(path)) {
            byte[] bytes = files.bytes(path);
            describe(stat, bytes, item == null ? null : item.mode());
            stat.put(
                    "checksum",
                    digest(
                            Objects.requireNonNullElse(
                                    arguments.text("checksum_algorithm", "checksum_algo", "checksum"), "sha1"),
                            bytes));
            if (!arguments.flag("get_checksum", true)) {
                stat.remove(Str.of("checksum"));
            }
        }
        return Dict.of("changed", Bool.FALSE).with("stat", stat);
    }

    static void describe(Dict result, byte[] bytes, @Nullable Integer mode) {
        result.with("checksum", digest("sha1", bytes)).put("size", Int.of(bytes.length));
        if (mode != null) {
            result.put("mode", Str.of(String.format(Locale.ROOT, "%04o", mode)));
        }
    }

    static Str digest(String algorithm, byte[] bytes) {
        return Str.of(HexFormat.of().formatHex(Digests.of(algorithm, bytes)));
    }
}
