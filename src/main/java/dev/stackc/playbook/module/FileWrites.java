package dev.stackc.playbook.module;

import dev.stackc.document.ScalarNode;
import dev.stackc.filter.encoding.JsonDump;
import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.rule.PlaybookUnsupported;
import dev.stackc.playbook.state.HostFiles;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.template.CopyEngine;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Omit;
import dev.stackc.value.Results;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** {@code template} and {@code copy}: where their text comes from. {@link Destinations} knows where it goes. */
final class FileWrites {
    private static final List<String> SYNTAX = List.of(
            "block_start_string",
            "block_end_string",
            "variable_start_string",
            "variable_end_string",
            "comment_start_string",
            "comment_end_string");
    private static final List<String> OF_COPY = List.of(
            "src",
            "dest",
            "content",
            "backup",
            "force",
            "validate",
            "directory_mode",
            "remote_src",
            "local_follow",
            "checksum",
            "follow",
            "decrypt",
            "mode",
            "owner",
            "group",
            "seuser",
            "serole",
            "selevel",
            "setype",
            "attributes",
            "attr",
            "unsafe_writes",
            "thirsty");
    private static final List<String> OF_TEMPLATE =
            List.of("newline_sequence", "trim_blocks", "lstrip_blocks", "output_encoding");

    private final ModuleRun call;
    private final ModuleArguments arguments;
    private final Destinations destinations;

    FileWrites(ModuleRun call, String module) {
        this.call = call;
        this.arguments = call.arguments(module, null);
        this.destinations = new Destinations(call, arguments);
    }

    Value template() {
        List<String> allowed = new ArrayList<>(OF_COPY);
        allowed.addAll(SYNTAX);
        allowed.addAll(OF_TEMPLATE);
        return destinations.guarded(() -> {
            arguments.allowOnly(allowed);
            Path source = source("templates", "template");
            return destinations.write(destinations.place(name(source)), source, () -> render(source));
        });
    }

    private Str render(Path source) {
        SourceFile template = decrypted(call.scope.files().read(source));
        List<Path> folders = new ArrayList<>(call.scope.context().searchPath());
        folders.add(source.resolveSibling(""));
        Dict added = Dict.of("template_path", Str.of(arguments.required("src")))
                .with("template_destpath", Objects.requireNonNullElse(arguments.known("dest"), None.NONE));
        Str text = call.run
                .controller()
                .templates()
                .engine()
                .render(template, call.scope.context().withSearchPath(folders), syntax(), added);
        String encoding = arguments.text("output_encoding");
        if (encoding != null
                && !encoding.isEmpty()
                && !Arrays.equals(
                        TextCodec.encode(text.text(), TextCodec.named(encoding)), TextCodec.utf8(text.text()))) {
            throw new Fault(
                    PlaybookUnsupported.RULE,
                    arguments.place("output_encoding"),
                    "an output must be UTF-8, and this text differs in " + encoding);
        }
        return text.map() != null
                ? text
                : Str.mapped(text.text(), SourceMap.whole(text.text().length(), template.firstLine()));
    }

    private Dict syntax() {
        Dict settings = new Dict();
        for (String name : SYNTAX) {
            String text = arguments.text(name);
            if (text != null) {
                settings.put(name, Str.of(text));
            }
        }
        String newline = arguments.text("newline_sequence");
        if (newline != null) {
            settings.put("newline_sequence", Str.of(newline.replace("\\r", "\r").replace("\\n", "\n")));
        }
        if (!arguments.flag("trim_blocks", true)) {
            settings.put("trim_blocks", Bool.FALSE);
        }
        if (arguments.flag("lstrip_blocks", false)) {
            settings.put("lstrip_blocks", Bool.TRUE);
        }
        return settings;
    }

    Value copy() {
        return destinations.guarded(() -> {
            arguments.allowOnly(OF_COPY);
            ModuleArguments.Argument content = arguments.unread("content");
            if (content != null && (!arguments.names().contains("src") || arguments.known("content") != null)) {
                Value source = arguments.known("src");
                if (source != null && source.truthy()) {
                    throw arguments.failure("src", "copy takes \"src\" or \"content\", not both");
                }
                return destinations.write(destinations.place(null), null, () -> content(content));
            }
            return arguments.flag("remote_src", false) ? copyOnHost() : copyOf(source("files", "file"));
        });
    }

    private Value copyOnHost() {
        Path source = arguments.known("src") instanceof Undefined
                ? null
                : call.path(arguments.required("src"), arguments.place("src"));
        if (source != null && (call.host.files().item(source) != null || call.isInProject(source))) {
            return copyOf(source);
        }
        if (destinations.mayBeWanted()) {
            call.leaveOut("this copies a file that only the host has, so it gives no output");
        }
        if (arguments.known("dest") instanceof Str dest && !dest.text().endsWith("/")) {
            OtherModules.edit(call, call.path(dest.text(), arguments.place("dest")));
        }
        return call.unknownResult();
    }

    private Value copyOf(Path source) {
        if (!call.scope.files().isFolder(source)) {
            return copyFile(source, destinations.place(name(source)));
        }
        Path folder = call.path(arguments.required("dest"), arguments.place("dest"));
        boolean changed =
                copyFolder(source, arguments.required("src").endsWith("/") ? folder : folder.resolve(name(source)), 0);
        return Dict.of("dest", Str.of(folder + "/")).with("changed", Bool.of(changed));
    }

    private boolean copyFolder(Path source, Path to, int depth) {
        Limit.NESTING.check(depth);
        if (!call.checksOnly()) {
            call.host.files().addFolder(to, false);
        }
        boolean changed = false;
        for (String name : Objects.requireNonNull(call.scope.files().names(source))) {
            call.run.count(call.task.span());
            Path inner = source.resolve(name);
            changed |= call.scope.files().isFolder(inner)
                    ? copyFolder(inner, to.resolve(name), depth + 1)
                    : !(copyFile(inner, to.resolve(name)) instanceof Dict result)
                            || Bool.TRUE.equals(result.get("changed"));
        }
        return changed;
    }

    private Value copyFile(Path source, Path to) {
        try {
            SourceFile unused = call.scope.files().read(source);
        } catch (Fault fault) {
            if (fault.diagnostic().is(FileEncoding.RULE)) {
                if (call.run.wanted().wants(call.outputName(to))) {
                    call.leaveOut(call.scope.files().sources().nameOf(source)
                            + " is not UTF-8 text, so its copy is no output");
                }
                call.host.files().put(to, HostFiles.Item.unknown(Undefined.unknown(fault.diagnostic())), false);
                return call.unknownResult();
            }
        }
        return destinations.write(to, source, () -> {
            SourceFile file = call.scope.files().read(source);
            return new CopyEngine()
                    .render(arguments.flag("decrypt", true) ? decrypted(file) : file, call.scope.context());
        });
    }

    /** Text keeps its map into the task, line by line. A list or a mapping becomes JSON. */
    private Str content(ModuleArguments.Argument content) {
        Value value;
        if (content.isWritten()
                && content.written() instanceof ScalarNode text
                && text.tag() == null
                && text.string() != null) {
            value = JinjaEngine.isTemplate(text.text())
                    ? call.run.controller().templates().evaluate(text, call.scope.context())
                    : new CopyEngine().render(text.asFile(text.span().file().name()), call.scope.context());
            reportOthers(text, value);
        } else {
            value = content.value().force();
        }
        Results results = new Results();
        value = results.finish(value);
        results.caveats().forEach(call.run::warn);
        if (value instanceof None || value instanceof Omit) {
            throw arguments.failure("content", "copy needs \"src\" or \"content\", and this gives nothing");
        }
        if (value instanceof Str text && text.map() != null) {
            return text;
        }
        String text = value instanceof Dict || value instanceof Sequence
                ? JsonDump.write(
                        value,
                        JsonDump.Dialect.PYTHON,
                        new JsonDump.Layout(null, ", ", ": ", false, true, true),
                        new ArrayList<>())
                : value.str();
        return Str.mapped(text, SourceMap.whole(text.length(), content.written().span()));
    }

    /** A variable's template stops at its first fault, where a file's goes on and shows them all. */
    private void reportOthers(ScalarNode text, Value value) {
        if (value instanceof Undefined) {
            Str unused = call.run
                    .controller()
                    .templates()
                    .engine()
                    .render(text.asFile(text.span().file().name()), call.scope.context());
        }
    }

    private Path source(String subfolder, String what) {
        try {
            return call.run
                    .repository()
                    .require(
                            call.scope.files(),
                            what,
                            arguments.required("src"),
                            Repository.within(call.scope.context().searchPath(), subfolder));
        } catch (Fault fault) {
            throw fault.orAt(arguments.place("src"));
        }
    }

    private SourceFile decrypted(SourceFile file) {
        return call.run.controller().secrets().decrypted(file);
    }

    private static String name(Path source) {
        return String.valueOf(source.getFileName());
    }
}
