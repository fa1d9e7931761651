package dev.stackc.template.terraform.function;

import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.template.CopyEngine;
import dev.stackc.template.RenderContext;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclType;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** The functions on paths and files. Files and the environment are reached through the sandbox alone. */
final class FileFunctions {
    static final String NAMES =
            " abspath basename dirname file filebase64 filebase64sha256 filebase64sha512 fileexists "
                    + "filemd5 fileset filesha1 filesha256 filesha512 pathexpand rendered templatefile templatestring ";

    private final Args args;
    private final RenderContext context;
    private final Sandbox sandbox;

    private FileFunctions(Args args) {
        this.args = args;
        this.context = args.host().context();
        this.sandbox = context.sandbox();
    }

    static Hcl call(Args args) {
        return new FileFunctions(args).answer();
    }

    private Hcl answer() {
        return switch (args.name()) {
            case "abspath" ->
                Hcl.of(Sources.resolve(sandbox.sources().root(), args.soleText())
                        .normalize()
                        .toString()
                        .replace('\\', '/'));
            case "basename" -> Hcl.of(baseName(args.soleText()));
            case "dirname" ->
                Hcl.of(clean(args.soleText().substring(0, args.text(0).lastIndexOf('/') + 1)));
            case "pathexpand" -> Hcl.of(expandHome(args.soleText()));
            case "file" -> Hcl.Text.of(new CopyEngine().render(sandbox.read(find(args.soleText())), context));
            case "filebase64" -> Hcl.of(Base64.getEncoder().encodeToString(bytes()));
            case "fileexists" -> Hcl.of(exists(args.soleText()));
            case "fileset" -> fileSet(args.exactly(2).text(0), args.text(1));
            case "rendered" -> Hcl.Text.of(context.outputs().apply(args.soleText()));
            case "templatefile" -> render(sandbox.read(find(args.exactly(2).text(0))));
            case "templatestring" -> render(asFile(args.exactly(2).string(0)));
            default -> HashFunctions.hash(args.name().substring("file".length()), bytes());
        };
    }

    private Hcl render(SourceFile template) {
        for (String name : args.attributes(1).entries().keySet()) {
            if (!name.matches("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_-]*+")) {
                throw args.wrong(1, "has the key \"" + name + "\", which is no valid name for a variable");
            }
        }
        return args.host().render(template, args.attributes(1).entries(), args.site());
    }

    private SourceFile asFile(Str template) {
        args.spend(template.text().length());
        MappedText text = new MappedText();
        template.appendTo(
                text,
                Provenance.madeBy(Objects.requireNonNullElse(template.origin().span(), args.site())));
        return text.toFile("the string of templatestring");
    }

    private byte[] bytes() {
        byte[] bytes = sandbox.bytes(find(args.soleText()));
        args.spend(bytes.length / 32);
        return bytes;
    }

    /** The template's folder and the search path, and then the project's folder, where Terraform would run. */
    private List<Path> folders() {
        List<Path> folders = new ArrayList<>(context.searchPath());
        folders.add(sandbox.sources().root());
        args.spend(500L * folders.size());
        return folders;
    }

    private Path find(String name) {
        Path found = sandbox.find(expandHome(name), folders());
        if (found == null) {
            throw new Fault(FileUnreadable.RULE, null, "there is no file " + name)
                    .note("a path starts from the template's folder, the search_path or the project's folder");
        }
        return found;
    }

    /** A name that leads outside from one folder is no refusal, as long as it stays inside from another. */
    private List<Path> permitted(String name) {
        List<Path> permitted = new ArrayList<>();
        List<Path> folders = folders();
        for (Path folder : folders) {
            Path candidate = Sources.resolve(folder, expandHome(name));
            if (sandbox.permits(candidate)) {
                permitted.add(candidate);
            }
        }
        return permitted.isEmpty()
                ? List.of(sandbox.require(Sources.resolve(folders.get(0), expandHome(name))))
                : permitted;
    }

    private boolean exists(String name) {
        for (Path candidate : permitted(name)) {
            if (sandbox.isFolder(candidate)) {
                throw args.wrong(0, "is a folder, not a file");
            }
            if (sandbox.isFile(candidate)) {
                return true;
            }
        }
        return false;
    }

    private Hcl fileSet(String folderName, String glob) {
        for (Path folder : permitted(folderName)) {
            if (sandbox.isFolder(folder)) {
                return Hcl.set(
                        HclType.STRING,
                        Hcl.strings(new FileGlob(args, folder).matches(clean(glob)))
                                .parts());
            }
        }
        return Hcl.set(HclType.STRING, List.of());
    }

    private String expandHome(String path) {
        if (!path.startsWith("~")) {
            return path;
        }
        if (!path.equals("~") && !path.startsWith("~/")) {
            throw args.fail("cannot expand another user's home folder");
        }
        String home = sandbox.environmentVariable("HOME");
        if (home == null) {
            throw args.fail("cannot expand ~, since HOME is not set");
        }
        return clean(home + path.substring(1));
    }

    private static String baseName(String path) {
        int end = path.length();
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return path.isEmpty() ? "." : end == 0 ? "/" : path.substring(path.lastIndexOf('/', end - 1) + 1, end);
    }

    /** The shortest path that means the same, going by its text alone. */
    private static String clean(String path) {
        boolean absolute = path.startsWith("/");
        Deque<String> kept = new ArrayDeque<>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..")) {
                kept.removeLast();
            } else if (!name.isEmpty() && !name.equals(".") && !(absolute && name.equals(".."))) {
                kept.addLast(name);
            }
        }
        return absolute ? "/" + String.join("/", kept) : kept.isEmpty() ? "." : String.join("/", kept);
    }
}
