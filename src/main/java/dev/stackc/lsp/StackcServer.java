package dev.stackc.lsp;

import dev.stackc.compiler.Options;
import dev.stackc.compiler.Parallel;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** One session with an editor, from {@code initialize} to {@code exit}. */
public final class StackcServer implements LanguageServer {
    private final String version;
    private final RenderedFiles rendered = new RenderedFiles();
    private final DocumentRequests documents = new DocumentRequests(this::checker);
    private final WorkspaceRequests workspace = new WorkspaceRequests(this::checker, rendered, this::show);
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final List<Path> folders = new ArrayList<>();
    private final LanguageClient client;
    private final Checker checker;
    private final Launcher<LanguageClient> launcher;
    private volatile boolean showsDocuments;
    private volatile boolean shutDown;

    private StackcServer(InputStream in, OutputStream out, Options options, String version, ExecutorService reader) {
        this.version = version;
        this.launcher = LSPLauncher.createServerLauncher(this, in, out, reader, messages -> messages);
        this.client = launcher.getRemoteProxy();
        this.checker = new Checker(options, client);
    }

    /** Serves until the editor says {@code exit} or goes away, and returns whether it said {@code shutdown} first. */
    public static boolean serve(InputStream in, OutputStream out, Options options, String version) {
        ExecutorService reader = Executors.newSingleThreadExecutor(Parallel::thread);
        StackcServer server = new StackcServer(in, out, options, version, reader);
        try {
            Future<?> listening = server.launcher.startListening();
            // The reader has one thread, so this runs when the input has ended.
            reader.execute(server::exit);
            boolean orderly = server.ended.join();
            listening.cancel(true);
            return orderly;
        } finally {
            reader.shutdownNow();
            server.checker.close();
            server.rendered.close();
        }
    }

    private Checker checker() {
        return checker;
    }

    private void show(Path file) {
        if (showsDocuments) {
            Future<?> unused =
                    client.showDocument(new ShowDocumentParams(file.toUri().toString()));
        } else {
            client.showMessage(new MessageParams(MessageType.Info, "rendered to " + file));
        }
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        showsDocuments = Optional.ofNullable(params.getCapabilities())
                .map(ClientCapabilities::getWindow)
                .map(WindowClientCapabilities::getShowDocument)
                .map(ShowDocumentCapabilities::isSupport)
                .orElse(false);
        for (WorkspaceFolder folder :
                Objects.requireNonNullElse(params.getWorkspaceFolders(), List.<WorkspaceFolder>of())) {
            Optional.ofNullable(OpenDocuments.path(folder.getUri())).ifPresent(folders::add);
        }
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(TextDocumentSyncKind.Full);
        capabilities.setHoverProvider(true);
        capabilities.setDefinitionProvider(true);
        capabilities.setReferencesProvider(true);
        capabilities.setCompletionProvider(new CompletionOptions(false, List.of(".", "|", ":")));
        capabilities.setCodeActionProvider(
                new CodeActionOptions(List.of(CodeActionKind.QuickFix, CodeActionKind.Source)));
        capabilities.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(RenderedFiles.COMMAND)));
        return CompletableFuture.completedFuture(new InitializeResult(capabilities, new ServerInfo("stackc", version)));
    }

    @Override
    public void initialized(InitializedParams params) {
        checker.start(List.copyOf(folders));
    }

    @Override
    public void setTrace(SetTraceParams params) {}

    /** Answered after every earlier question. */
    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return checker.answer(unused -> null);
    }

    @Override
    public void exit() {
        ended.complete(shutDown);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return workspace;
    }
}
