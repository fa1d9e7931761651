package dev.stackc.lsp;

import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The protocol's messages that are about no one document. */
final class WorkspaceRequests implements WorkspaceService {
    private final Supplier<Checker> checker;
    private final RenderedFiles files;
    private final Consumer<Path> show;

    WorkspaceRequests(Supplier<Checker> checker, RenderedFiles files, Consumer<Path> show) {
        this.checker = checker;
        this.files = files;
        this.show = show;
    }

    /** The arguments are a document's URI, and then, to choose among its outputs, a target and a path. */
    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
        List<String> arguments = Objects.requireNonNullElse(params.getArguments(), List.of()).stream()
                .map(each -> each instanceof JsonPrimitive text ? text.getAsString() : "")
                .toList();
        Path file = arguments.isEmpty() ? null : OpenDocuments.path(arguments.get(0));
        if (!RenderedFiles.COMMAND.equals(params.getCommand()) || file == null) {
            throw refusal(
                    ResponseErrorCode.InvalidParams,
                    "the only command is " + RenderedFiles.COMMAND + ", and it takes a file's URI");
        }
        return checker.get().answer(documents -> {
            RenderedFiles.Rendered rendered = RenderedFiles.of(file, checker.get().projects).stream()
                    .filter(each -> arguments.size() < 2 || each.target().equals(arguments.get(1)))
                    .filter(each -> arguments.size() < 3 || each.path().equals(arguments.get(2)))
                    .findFirst()
                    .orElseThrow(() -> refusal(
                            ResponseErrorCode.RequestFailed,
                            "there is no such output: the file has an error, or the target does not render it"));
            Path written = files.write(rendered);
            show.accept(written);
            return Map.of(
                    "target",
                    rendered.target(),
                    "path",
                    rendered.path(),
                    "text",
                    rendered.text(),
                    "uri",
                    written.toUri().toString());
        });
    }

    private static ResponseErrorException refusal(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }

    /** There are no settings: the command line gives the options. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        checker.get().replace(checker.get().documents());
    }
}
