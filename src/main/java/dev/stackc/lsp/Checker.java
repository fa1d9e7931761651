package dev.stackc.lsp;

import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.source.Cancellation;
import dev.stackc.source.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that compiles and answers. An edit only replaces the documents, which stops the work that it outdates;
 * between edits the thread looks now and then for files that were changed outside the editor.
 */
final class Checker implements AutoCloseable {
    private static final int LOOK_EVERY_MILLISECONDS = 500;
    private static final int LAST_SECONDS = 5;

    final OpenProjects projects;
    final PublishedDiagnostics published = new PublishedDiagnostics();

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Parallel::thread);
    private final LanguageClient client;
    private volatile OpenDocuments documents = OpenDocuments.NONE;
    private @Nullable OpenDocuments checked;

    Checker(Options options, LanguageClient client) {
        this.projects = new OpenProjects(options);
        this.client = client;
    }

    void start(List<Path> workspaceFolders) {
        thread.execute(() -> workspaceFolders.forEach(folder -> projects.include(folder, Buffers.NONE)));
        Future<?> unused =
                thread.scheduleWithFixedDelay(this::check, 0, LOOK_EVERY_MILLISECONDS, TimeUnit.MILLISECONDS);
    }

    OpenDocuments documents() {
        return documents;
    }

    /** Called by the thread that reads messages, and by no other. */
    void replace(OpenDocuments edited) {
        documents = edited;
        thread.execute(this::check);
    }

    /** Works out an answer once the results are up to date, unless the editor has withdrawn the question by then. */
    <T> CompletableFuture<T> answer(Function<OpenDocuments, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(check()), thread);
    }

    /** Gives the documents that the results now stand for. */
    @SuppressWarnings("ReferenceEquality") // Each edit makes a new object, and this is asked every few steps.
    private OpenDocuments check() {
        while (true) {
            OpenDocuments state = documents;
            Cancellation outdated = () -> documents != state;
            try {
                for (Diagnostic bug : Guard.run(null, () -> publish(state, outdated))) {
                    client.logMessage(new MessageParams(MessageType.Error, bug.message() + " " + bug.notes()));
                }
                return state;
            } catch (CancellationException newerEdit) {
                checked = null;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void publish(OpenDocuments state, Cancellation outdated) {
        if (projects.refresh(state, outdated) || checked != state) {
            outdated.check();
            published.publish(projects.diagnostics(), state, client);
            checked = state;
        }
        // These may compile other targets, so the edited ones do not wait for them.
        if (projects.checkBetweenTargets(outdated)) {
            outdated.check();
            published.publish(projects.diagnostics(), state, client);
        }
    }

    /** What was asked before the end is still answered, if that is quick. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            boolean unused = thread.awaitTermination(LAST_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
