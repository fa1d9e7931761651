package dev.stackc.check;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.YamlPieces;
import dev.stackc.document.rule.JsonDuplicateKey;
import dev.stackc.document.rule.YamlDuplicateKey;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.CloudTraits;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The checks of one target, or of one validated file: each document is parsed once and checked once. Not shared. */
public final class CheckContext {
    private final Function<Kind, Validator> validators;
    private final Reporter reporter;
    private final TargetFileLookup files;
    private final CloudTraits settings;
    private final Budget budget;
    private final Map<SourceFile, Optional<Document>> documents = new HashMap<>();
    private final Map<SourceFile, Set<Kind>> checked = new HashMap<>();
    private final List<StackInputs> stacks = new ArrayList<>();
    private final Map<Kind, List<SourceFile>> outputs = new EnumMap<>(Kind.class);

    private @Nullable SoundTexts sound;
    private @Nullable YamlPieces pieces;

    /** Counts the checks that were left to another place, whose findings are then not those of the text in hand alone. */
    private int deferred;

    private int depth;
    private boolean stopped;

    public CheckContext(
            Function<Kind, Validator> validators,
            Reporter reporter,
            TargetFileLookup files,
            CloudTraits settings,
            Budget budget) {
        this.budget = budget;
        this.validators = validators;
        this.reporter = reporter;
        this.files = files;
        this.settings = settings;
    }

    /** From now on, passes over what other compilations of the target have found sound or parsed, and adds to it. */
    public void reuse(SoundTexts texts, YamlPieces parsed) {
        sound = texts;
        pieces = parsed;
    }

    /** Null unless this is one of many compilations of a target. */
    public @Nullable SoundTexts sound() {
        return sound;
    }

    public Reporter reporter() {
        return reporter;
    }

    public TargetFileLookup files() {
        return files;
    }

    /** Work whose length the input decides draws on this; a fault that it throws ends the checks. */
    public Budget budget() {
        return budget;
    }

    public CloudTraits settings() {
        return settings;
    }

    /** The whole stacks among what is checked, each with all that is sent with it. */
    public List<StackInputs> stacks() {
        return Collections.unmodifiableList(stacks);
    }

    public void addStack(StackInputs stack) {
        stacks.add(stack);
    }

    /** They parse through this context, so that each syntax fault is reported once. */
    public ResolveOptions resolveOptions() {
        return new ResolveOptions(this::document, settings, null, false, budget);
    }

    /** The target's outputs of a kind. */
    public List<SourceFile> outputs(Kind kind) {
        return Collections.unmodifiableList(outputs.getOrDefault(kind, List.of()));
    }

    public void addOutput(SourceFile file, Kind kind) {
        outputs.computeIfAbsent(kind, none -> new ArrayList<>()).add(file);
    }

    /** Whether the file in hand is checked for its own sake, not as a part or a neighbour of another. */
    public boolean isTopLevel() {
        return depth == 1;
    }

    /** Leaves an output unchecked that has been checked in the form which a stack gives it. */
    public void passOver(SourceFile output, Kind kind) {
        checked.computeIfAbsent(output, unseen -> new HashSet<>()).add(kind);
    }

    /** Checks an output, a neighbour or an embedded document as a kind, unless that was done already. */
    public void check(SourceFile file, Kind kind) {
        // Heat's templates come first, since they decide which of the other outputs stand by themselves.
        for (SourceFile template : depth == 0 && kind != Kind.HEAT ? outputs(Kind.HEAT) : List.<SourceFile>of()) {
            check(template, Kind.HEAT);
        }
        if (stopped || !checked.computeIfAbsent(file, unseen -> new HashSet<>()).add(kind)) {
            deferred++;
            return;
        }
        try {
            Limit.NESTING.check(++depth);
            budget.spendOnText(file.text().length());
            if (kind != Kind.TEXT && file.text().indexOf(0) >= 0) {
                throw new Fault(
                        FileEncoding.RULE, file.span(0, 0), "this is binary data, not " + kind.label() + " text");
            }
            validate(file, kind);
        } catch (Fault fault) {
            if (!stopped) {
                reporter.report(fault.orAt(file.firstLine()));
            }
            stopped |= fault.diagnostic().is(PastLimit.RULE) && (budget.passed() != null || reporter.isFull());
        } finally {
            depth--;
        }
    }

    private void validate(SourceFile file, Kind kind) {
        SoundTexts texts = sound;
        List<Object> key =
                texts == null ? null : SoundTexts.key(file, kind, outputs(kind).contains(file), isTopLevel());
        if (texts != null && key != null && texts.contains(key)) {
            return;
        }
        int before = reporter.diagnostics().size() + deferred;
        boolean parsed = documents.containsKey(file);
        validators.apply(kind).validate(file, this);
        if (texts != null && key != null && !parsed && reporter.diagnostics().size() + deferred == before) {
            texts.add(key, file.text().length());
        }
    }

    /** The file as YAML or JSON. Syntax faults and duplicate keys are reported, once; null where it does not parse. */
    public @Nullable Document document(SourceFile file) {
        return document(file, this::read);
    }

    /** As {@link Document#parse}: it throws, and reports nothing. */
    public Document read(SourceFile file) {
        return pieces == null ? Document.parse(file) : pieces.parse(file);
    }

    /** As {@link #document(SourceFile)}, with the reader that the kind demands. */
    public @Nullable Document document(SourceFile file, Function<SourceFile, Document> reader) {
        Optional<Document> known = documents.get(file);
        if (known == null) {
            known = parse(file, reader);
            documents.put(file, known);
        }
        return known.orElse(null);
    }

    /** The document of a file that a check has parsed; null for any other. */
    public @Nullable Document parsed(SourceFile file) {
        return documents.getOrDefault(file, Optional.empty()).orElse(null);
    }

    /** The top-level mapping, or null after one error under the given rule. {@code what} is like "a Heat template". */
    public @Nullable MapNode mapping(SourceFile file, Rule rule, String what) {
        Document document = document(file);
        if (document == null) {
            return null;
        }
        if (document.root() instanceof MapNode mapping) {
            return mapping;
        }
        Node root = document.root();
        reporter.report(
                rule, root, what + " must be a mapping, but this is " + (root.isNull() ? "empty" : root.describe()));
        return null;
    }

    private Optional<Document> parse(SourceFile file, Function<SourceFile, Document> reader) {
        try {
            Document document = reader.apply(file);
            boolean json = Document.looksLikeJson(file.text());
            for (Diagnostic warning :
                    document.duplicateWarnings(json ? JsonDuplicateKey.RULE : YamlDuplicateKey.RULE)) {
                reporter.report(warning);
            }
            return Optional.of(document);
        } catch (Fault fault) {
            Span span = fault.diagnostic().span();
            // What the cloud fills in may be what makes the line parse.
            if (span == null || !span.file().lineSpan(span.line()).text().contains(Placeholder.UNKNOWN)) {
                reporter.report(fault.orAt(file.firstLine()));
            }
            return Optional.empty();
        }
    }
}
