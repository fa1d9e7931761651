package dev.stackc.playbook.module;

import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.playbook.state.HostFiles;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.playbook.state.WrittenFile;
import dev.stackc.source.Fault;
import dev.stackc.source.FileStore;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes outputs of what a task writes, and reports the unknowns that keep a wanted one from being made. */
final class Destinations {
    /** Folders that every machine has, beside those directly in the root, and the names that only folders bear. */
    private static final Pattern USUAL_FOLDER = Pattern.compile(
            "/[^/.]*|.*\\.d|/(usr(/local)?|var)/(s?bin|lib|share|etc|src|log|tmp|www)|/etc/(default|sysconfig|systemd/system)|/home/[^/]+");

    private final ModuleRun call;
    private final ModuleArguments arguments;

    Destinations(ModuleRun call, ModuleArguments arguments) {
        this.call = call;
        this.arguments = arguments;
    }

    /** Runs a whole task. An unknown {@code src} or {@code dest} is an error only where the file may be wanted. */
    Value guarded(Supplier<Value> task) {
        try {
            Value result = task.get();
            if (call.doubt == null) {
                for (String name : arguments.names()) {
                    Value unused = name.equals("content") ? null : arguments.known(name);
                }
            }
            return result;
        } catch (Fault fault) {
            Undefined cause = call.run.unknowns().causeOf(fault);
            if (cause == null && call.doubt == null) {
                throw fault;
            }
            if (mayBeWanted()) {
                call.needs(
                        call.doubt != null ? call.doubt.fail() : fault,
                        call.doubt != null ? "it decides whether a file is written" : "it is needed");
            }
            return Objects.requireNonNullElse(call.doubt, Objects.requireNonNullElseGet(cause, call::unknownResult));
        }
    }

    boolean mayBeWanted() {
        ModuleArguments.Argument dest = arguments.unread("dest");
        if (call.run.wanted().only().isEmpty() || dest == null) {
            return true;
        }
        try {
            String text = arguments.required("dest");
            String output = call.outputName(call.path(text, dest.written().span()));
            return isWanted(output) || (text.endsWith("/") && isWanted(output, "/*"));
        } catch (Fault unknown) {
            String pattern = Unknowns.pattern(dest.written().toValue().str());
            String rest = pattern.startsWith("/") ? pattern.substring(1) : "*" + pattern;
            return isWanted(call.host.name() + "/", pattern.endsWith("/") ? rest + "*" : rest);
        }
    }

    private boolean isWanted(String output) {
        return call.host.unknownName() == null ? call.run.wanted().wants(output) : isWanted(output, "");
    }

    /** For an output whose name goes on with a pattern. */
    private boolean isWanted(String start, String pattern) {
        String host = call.host.name();
        return call.run
                .wanted()
                .mayWant(call.host.unknownName() == null ? host : null, start.substring(host.length() + 1) + pattern);
    }

    /** The path of the file, which is inside {@code dest} where that is a folder. */
    Path place(@Nullable String sourceName) {
        String dest = arguments.required("dest");
        Path path = call.path(dest, arguments.place("dest"));
        HostFiles.Item item = call.host.files().item(path);
        boolean surelyFolder = dest.endsWith("/")
                || (item != null
                        ? item.entry() == FileStore.Entry.FOLDER
                        : call.isInProject(path) && call.scope.files().isFolder(path));
        if (surelyFolder && sourceName == null) {
            throw arguments.failure("dest", "\"content\" cannot be written to a folder");
        }
        boolean folder = surelyFolder
                || (item == null && USUAL_FOLDER.matcher(path.toString()).matches());
        return folder && sourceName != null ? path.resolve(sourceName) : path;
    }

    Value write(Path path, @Nullable Path source, Supplier<Str> render) {
        String name = call.outputName(path);
        boolean wanted = isWanted(name);
        HostFiles files = call.host.files();
        HostFiles.Item before = files.own(path);
        boolean exists = before != null
                ? before.entry() != FileStore.Entry.ABSENT
                : call.isInProject(path) && call.scope.files().exists(path);
        Str text = null;
        Undefined unknown = call.doubt;
        try {
            text = render.get();
        } catch (Fault fault) {
            unknown = failed(fault, wanted);
        }
        if (exists && !arguments.flag("force", true)) {
            return result(path, null, false);
        }
        if (call.checksOnly()) {
            return result(path, null, true);
        }
        if (call.doubt != null && wanted) {
            call.needs(call.doubt.fail(), "it decides whether a file is written");
        }
        if (unknown != null || text == null) {
            files.put(path, HostFiles.Item.unknown(Objects.requireNonNull(unknown)), call.isOnController());
            return unknown;
        }
        requireName(name, path);
        call.run.keep(name, text.text());
        SourceFile content = SourceFile.derived(name, text.text(), Objects.requireNonNull(text.map()));
        boolean secret = call.hasReadSecret();
        Integer mode = FileModes.of(arguments, source, call.scope.files());
        mode = mode == null && before != null ? before.mode() : mode;
        makeRoomAbove(path);
        files.put(path, new HostFiles.Item(FileStore.Entry.FILE, content, null, mode, secret), call.isOnController());
        call.run
                .outputs()
                .put(
                        name,
                        new WrittenFile(
                                content,
                                source == null ? call.task.enclosure().folder() : source.resolveSibling(""),
                                source == null ? null : String.valueOf(source.getFileName()),
                                mode,
                                secret,
                                call.scope.view().frozen()));
        call.run.unusedOutputs().add(name);
        boolean same = before != null
                && before.text() != null
                && before.text().text().equals(text.text())
                && Objects.equals(mode, before.mode());
        return result(path, text.text(), !same);
    }

    /** The unknown that the file now holds. A fault that the play would handle, or end at, is thrown on. */
    private Undefined failed(Fault fault, boolean wanted) {
        Undefined cause = call.run.unknowns().causeOf(fault.orAt(call.task.span()));
        boolean goesOn = call.isUnhandled() && (!wanted || fault.diagnostic().is(TemplateUndefined.RULE));
        if (cause == null && call.doubt == null && !goesOn) {
            throw fault;
        }
        if (wanted && (cause != null || call.doubt == null)) {
            call.needs(fault, "the file is written");
        }
        return cause != null
                ? cause
                : call.doubt != null
                        ? call.doubt
                        : Undefined.unknown(fault.orAt(call.task.span()).diagnostic());
    }

    private void requireName(String name, Path path) {
        String host = call.host.name();
        boolean printable = name.chars().noneMatch(Character::isISOControl);
        if (host.contains("/") || host.contains("\\") || host.startsWith(".") || !printable || name.endsWith("/")) {
            throw new Fault(
                    PlaybookUnsupported.RULE,
                    arguments.place("dest"),
                    "the host " + Wording.quote(host) + " and the path " + Wording.quote(path.toString())
                            + " make no name for an output");
        }
    }

    /** A file below an earlier {@code dest} shows that to have been a folder, so the earlier file moves into it. */
    private void makeRoomAbove(Path path) {
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            HostFiles.Item item = call.host.files().own(above);
            if (item != null && item.entry() == FileStore.Entry.FOLDER) {
                return;
            }
            WrittenFile earlier = call.run.outputs().get(call.outputName(above));
            if (earlier != null
                    && (item == null || item.entry() != FileStore.Entry.FILE || earlier.sourceName() == null)) {
                throw arguments.failure("dest", above + " is a file that the play wrote, and no folder");
            }
            if (earlier != null && item != null && earlier.sourceName() != null) {
                Path moved = above.resolve(earlier.sourceName());
                SourceFile old = earlier.content();
                SourceFile content =
                        SourceFile.derived(call.outputName(moved), old.text(), Objects.requireNonNull(old.map()));
                call.run.outputs().remove(old.name());
                call.run
                        .outputs()
                        .put(
                                content.name(),
                                new WrittenFile(
                                        content,
                                        earlier.folder(),
                                        earlier.sourceName(),
                                        earlier.mode(),
                                        earlier.secret(),
                                        earlier.view()));
                call.host.files().put(moved, item, false);
            }
        }
    }

    private Dict result(Path path, @Nullable String text, boolean changed) {
        Dict result = Dict.of("dest", Str.of(path.toString())).with("changed", Bool.of(changed));
        if (text != null && call.task.own("register") != null) {
            HostFiles.Item item = call.host.files().own(path);
            call.withUnknown(result, "src", "diff", "uid", "gid", "owner", "group", "mode");
            FileQueries.describe(result, TextCodec.utf8(text), item == null ? null : item.mode());
            result.with("md5sum", FileQueries.digest("md5", TextCodec.utf8(text)))
                    .put("state", Str.of("file"));
        }
        return result;
    }
}
