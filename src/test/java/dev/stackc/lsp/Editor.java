package dev.stackc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.cli.Cli;
import dev.stackc.cli.report.Terminal;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A client of {@code stackc lsp}, which runs in this process. */
final class Editor implements LanguageClient, AutoCloseable {
    /** It prints a stack trace for each malformed message and each closed pipe. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.eclipse.lsp4j");

    final LanguageServer server;
    final OutputStream wire;
    final List<String> shown = Collections.synchronizedList(new ArrayList<>());

    private final Path root;
    private final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Future<Integer> status;
    private int version;

    Editor(Path root, Map<String, String> environment) throws Exception {
        this.root = root;
        LIBRARY_LOG.setLevel(Level.OFF);
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        PrintStream out = new PrintStream(Channels.newOutputStream(down.sink()), false, StandardCharsets.UTF_8);
        Terminal terminal = new Terminal(out, System.err, Channels.newInputStream(up.source()), root, environment, "");
        status = threads.submit(() -> Cli.run(List.of("lsp"), terminal));
        wire = Channels.newOutputStream(up.sink());
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                this, Channels.newInputStream(down.source()), wire, threads, messages -> messages);
        Future<?> unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.getCapabilities().setWindow(new WindowClientCapabilities());
        params.getCapabilities().getWindow().setShowDocument(new ShowDocumentCapabilities(true));
        await(server.initialize(params));
        server.initialized(new InitializedParams());
    }

    static <T> T await(Future<T> answer) throws Exception {
        return answer.get(2, TimeUnit.MINUTES);
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    TextDocumentIdentifier id(String name) {
        return new TextDocumentIdentifier(root.resolve(name).toUri().toString());
    }

    /** Opens a document with a text in which ^ marks the cursor, and gives that place. */
    Position type(String name, String marked) {
        String text = marked.replace("^", "");
        documents()
                .didOpen(new DidOpenTextDocumentParams(
                        new TextDocumentItem(id(name).getUri(), "jinja", ++version, text)));
        String before = marked.substring(0, Math.max(0, marked.indexOf('^')));
        return new Position(before.split("\n", -1).length - 1, before.length() - before.lastIndexOf('\n') - 1);
    }

    /** A question is answered only after the diagnostics are out, so no test has to sleep. */
    List<Diagnostic> diagnostics(String name) throws Exception {
        actions(name, 0);
        return diagnostics.getOrDefault(id(name).getUri(), List.of());
    }

    /** As "rule line:column", both from 1. */
    List<String> faults(String name) throws Exception {
        return diagnostics(name).stream()
                .map(each -> each.getCode().getLeft() + " "
                        + (each.getRange().getStart().getLine() + 1) + ":"
                        + (each.getRange().getStart().getCharacter() + 1))
                .toList();
    }

    List<CodeAction> actions(String name, int line) throws Exception {
        Position start = new Position(line, 0);
        CodeActionParams params = new CodeActionParams(
                id(name), new org.eclipse.lsp4j.Range(start, start), new CodeActionContext(List.of()));
        return await(documents().codeAction(params)).stream()
                .map(Either::getRight)
                .toList();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        diagnostics.put(params.getUri(), params.getDiagnostics());
    }

    @Override
    public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params) {
        shown.add(params.getUri());
        return CompletableFuture.completedFuture(new ShowDocumentResult(true));
    }

    @Override
    public void logMessage(MessageParams message) {
        shown.add(message.getMessage());
    }

    @Override
    public void showMessage(MessageParams message) {
        shown.add(message.getMessage());
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {
        try {
            await(server.shutdown());
            server.exit();
            assertThat(await(status)).isZero();
        } catch (Exception failure) {
            throw new AssertionError(failure);
        } finally {
            threads.shutdownNow();
        }
    }
}
