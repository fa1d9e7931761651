package dev.stackc.vars;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.rule.YamlDuplicateKey;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.source.rule.VarsInvalid;
import dev.stackc.template.terraform.TfvarsReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads variable files, each once. Safe to share between threads. */
public final class VariableFiles {
    private static final List<String> EXTENSIONS = List.of(".yml", ".yaml", ".json", ".tfvars");

    private final Vault vault;
    private final Map<SourceFile, Loaded> cache = new ConcurrentHashMap<>();
    private final Map<SourceFile, Document> documents = new ConcurrentHashMap<>();

    /** A file's variables, and the warnings about how they are written. */
    public record Loaded(Layer layer, List<Diagnostic> warnings) {}

    public VariableFiles(Vault vault) {
        this.vault = vault;
    }

    /** The file itself, or a folder's variable files in name order, as Ansible reads {@code group_vars}. */
    public static List<Path> expand(Path path, Sandbox sandbox) {
        List<Path> files = new ArrayList<>();
        collect(path, sandbox, files, new HashSet<>());
        return files;
    }

    private static void collect(Path path, Sandbox sandbox, List<Path> files, Set<Path> folders) {
        List<String> names = sandbox.names(path);
        if (names == null) {
            files.add(path);
            return;
        }
        if (!folders.add(sandbox.realPath(path))) {
            throw new Fault(
                    FileUnreadable.RULE,
                    null,
                    "cannot read " + sandbox.sources().nameOf(path) + ": a link leads to this folder a second time");
        }
        for (String name : names) {
            int dot = name.lastIndexOf('.');
            if (!name.startsWith(".") && !name.endsWith("~") && (dot < 0 || EXTENSIONS.contains(name.substring(dot)))) {
                collect(path.resolve(name), sandbox, files, folders);
            }
        }
    }

    public Loaded load(SourceFile file) {
        return cache.computeIfAbsent(file, this::parse);
    }

    /** A YAML file that holds variables among other things, such as a playbook. */
    public Document document(SourceFile file) {
        return documents.computeIfAbsent(file, Document::parse);
    }

    private Loaded parse(SourceFile file) {

        if (!Vault.isEncrypted(file.text())) {
            return read(file, isTerraform(file) ? Layer.Reading.LITERAL : Layer.Reading.TEMPLATED);
        }
        String plain;
        try {
            plain = vault.decrypt(file.text());
        } catch (Fault fault) {
            throw fault.orAt(file.firstLine()).note("the whole file is encrypted, so every command needs its password");
        }
        // Every position maps to the header of the encrypted file, so that no excerpt can show the plain text.
        SourceFile decrypted =
                SourceFile.derived(file.name(), plain, SourceMap.whole(plain.length(), file.firstLine()));
        try {
            return new Loaded(read(decrypted, Layer.Reading.SECRET).layer(), List.of());
        } catch (Fault fault) {
            Span place = fault.diagnostic().span();
            throw new Fault(
                            VarsInvalid.RULE,
                            file.firstLine(),
                            "the decrypted text is not a "
                                    + (isTerraform(file) ? "file of Terraform" : "YAML mapping of") + " variables")
                    .note(place == null ? null : "see line " + place.line() + " with ansible-vault view");
        }
    }

    static boolean isTerraform(SourceFile file) {
        return file.name().endsWith(".tfvars") || file.name().endsWith(".tfvars.json");
    }

    private static Loaded read(SourceFile file, Layer.Reading reading) {
        if (file.name().endsWith(".tfvars")) {
            return new Loaded(new Layer(TfvarsReader.read(file), reading), List.of());
        }
        Document document = Document.parse(file);
        List<Diagnostic> errors = new ArrayList<>();
        for (Node node : document.tagged()) {
            if (!Tags.isKnown(node)) {
                errors.add(Diagnostic.of(
                                VarsInvalid.RULE,
                                node.span(),
                                "a variable file cannot tag " + node.describe() + " with " + node.tag())
                        .note("quote the value if it is meant as text"));
            }
        }
        if (!errors.isEmpty()) {
            throw new Fault(errors);
        }
        Node root = document.root();
        if (!(root instanceof MapNode) && !root.isNull()) {
            throw new Fault(
                    VarsInvalid.RULE,
                    root.span(),
                    "a variable file must be a mapping of names to values, not " + root.describe());
        }
        MapNode variables = root instanceof MapNode mapping ? mapping : new MapNode(root.span(), null, List.of());
        return new Loaded(new Layer(variables, reading), document.duplicateWarnings(YamlDuplicateKey.RULE));
    }
}
