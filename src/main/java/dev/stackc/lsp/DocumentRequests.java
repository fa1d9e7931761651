package dev.stackc.lsp;

import dev.stackc.compiler.incremental.Checked;
import dev.stackc.lsp.assist.Caret;
import dev.stackc.lsp.assist.Completions;
import dev.stackc.lsp.assist.Hovers;
import dev.stackc.lsp.assist.Navigation;
import dev.stackc.lsp.assist.QuickFix;
import dev.stackc.lsp.keys.Catalogs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's messages about one document. */
final class DocumentRequests implements TextDocumentService {
    private final Supplier<Checker> checker;
    private final Catalogs catalogs = new Catalogs();

    DocumentRequests(Supplier<Checker> checker) {
        this.checker = checker;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        edit(item.getUri(), item.getVersion(), before -> item.getText());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        edit(params.getTextDocument().getUri(), params.getTextDocument().getVersion(), before -> {
            String text = before;
            for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
                Range range = change.getRange();
                text = range == null
                        ? change.getText()
                        : text.substring(0, Positions.offset(text, range.getStart()))
                                + change.getText()
                                + text.substring(Positions.offset(text, range.getEnd()));
            }
            return text;
        });
    }

    private void edit(String uri, @Nullable Integer version, UnaryOperator<String> change) {
        Path path = OpenDocuments.path(uri);
        if (path != null) {
            OpenDocuments before = checker.get().documents();
            String text =
                    change.apply(Objects.requireNonNullElse(before.buffers().text(path), ""));
            checker.get().replace(before.with(new OpenDocuments.Open(path, uri, version), text));
        }
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        Path path = OpenDocuments.path(params.getTextDocument().getUri());
        if (path != null) {
            checker.get().replace(checker.get().documents().without(path));
        }
    }

    /** The saved text is the one that was checked already. */
    @Override
    public void didSave(DidSaveTextDocumentParams params) {}

    /** A question about a place in an open document. */
    private interface Question<T> {
        @Nullable
        T answer(Caret caret, List<Checked> targets, OpenDocuments documents);
    }

    /** The answer is null for a document that is not open. */
    private <T> CompletableFuture<T> ask(TextDocumentPositionParams params, Question<T> question) {
        Path path = OpenDocuments.path(params.getTextDocument().getUri());
        String text = path == null ? null : checker.get().documents().buffers().text(path);
        if (path == null || text == null) {
            return CompletableFuture.completedFuture(null);
        }
        Caret caret = new Caret(path, text, Positions.offset(text, params.getPosition()));
        return checker.get()
                .answer(documents ->
                        question.answer(caret, checker.get().projects.toAsk(path, documents.buffers()), documents));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return ask(params, (caret, targets, documents) -> {
            Hovers.Explanation found = Hovers.at(caret, targets, catalogs);
            return found == null
                    ? null
                    : new Hover(
                            new MarkupContent(MarkupKind.MARKDOWN, found.markdown()), documents.range(found.word()));
        });
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return ask(
                params,
                (caret, targets, documents) -> Either.forLeft(Navigation.definitions(caret, targets).stream()
                        .map(documents::location)
                        .toList()));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        boolean withSettings =
                params.getContext() != null && params.getContext().isIncludeDeclaration();
        return ask(params, (caret, readers, documents) -> {
            Set<Checked> targets = new LinkedHashSet<>(readers);
            targets.addAll(checker.get().projects.around(caret.path(), documents.buffers()));
            return Navigation.references(caret, List.copyOf(targets), withSettings).stream()
                    .map(documents::location)
                    .toList();
        });
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return ask(params, (caret, targets, documents) -> {
            Completions completions = Completions.at(caret, targets, catalogs);
            Range replaced = new Range(documents.range(completions.replaced()).getStart(), params.getPosition());
            return Either.forLeft(completions.offers().stream()
                    .map(offer -> item(offer, replaced))
                    .toList());
        });
    }

    private static CompletionItem item(Completions.Offer offer, Range replaced) {
        CompletionItem item = new CompletionItem(offer.name());
        item.setDetail(offer.detail());
        item.setTextEdit(Either.forLeft(new TextEdit(replaced, offer.name())));
        item.setKind(
                switch (offer.sort()) {
                    case VARIABLE -> CompletionItemKind.Variable;
                    case FUNCTION -> CompletionItemKind.Function;
                    case TYPE -> CompletionItemKind.Class;
                    case PROPERTY -> CompletionItemKind.Property;
                    case VALUE -> CompletionItemKind.EnumMember;
                });
        return item;
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        String uri = params.getTextDocument().getUri();
        Path path = OpenDocuments.path(uri);
        List<String> only =
                params.getContext() == null ? null : params.getContext().getOnly();
        return checker.get().answer(documents -> {
            List<CodeAction> actions = new ArrayList<>();
            for (PublishedDiagnostics.Shown shown : checker.get().published.in(uri)) {
                Range range = shown.sent().getRange();
                if (range.getStart().getLine() <= params.getRange().getEnd().getLine()
                        && range.getEnd().getLine()
                                >= params.getRange().getStart().getLine()) {
                    QuickFix.of(shown.found()).forEach(fix -> actions.add(action(fix, shown, uri, documents)));
                }
            }
            if (path != null) {
                actions.addAll(RenderedFiles.actions(uri, path, checker.get().projects));
            }
            return actions.stream()
                    .filter(action -> only == null || only.contains(action.getKind()))
                    .map(Either::<Command, CodeAction>forRight)
                    .toList();
        });
    }

    private static CodeAction action(
            QuickFix fix, PublishedDiagnostics.Shown shown, String uri, OpenDocuments documents) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(shown.sent()));
        action.setEdit(new WorkspaceEdit(
                Map.of(uri, List.of(new TextEdit(documents.range(fix.replaced()), fix.text())))));
        return action;
    }
}
