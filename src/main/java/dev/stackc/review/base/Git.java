package dev.stackc.review.base;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code git} program in one repository. It is asked only for objects, so it runs no filter or hook and fetches nothing. */
final class Git implements AutoCloseable {
    private final Path folder;
    private @Nullable Process reader;

    Git(Path folder) {
        this.folder = folder;
    }

    /** The standard output; null where git fails. */
    @Nullable
    String ask(String... arguments) {
        try {
            Process process = start(arguments);
            process.getOutputStream().close();
            String answer = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.waitFor() == 0 ? answer : null;
        } catch (IOException missing) {
            throw Fault.usage("--base needs the git program, which could not be run")
                    .note(missing.getMessage());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Fault.usage("interrupted");
        }
    }

    synchronized byte[] blob(String id) throws IOException {
        if (reader == null) {
            reader = start("cat-file", "--batch");
        }
        reader.getOutputStream().write((id + "\n").getBytes(StandardCharsets.US_ASCII));
        reader.getOutputStream().flush();
        InputStream answer = reader.getInputStream();
        StringBuilder header = new StringBuilder();
        for (int next = answer.read(); next >= 0 && next != '\n'; next = answer.read()) {
            header.append((char) next);
        }
        String[] fields = header.toString().split(" ", -1);
        if (fields.length != 3) {
            throw new IOException("this clone lacks its content; fetch the revision without --filter");
        }
        long size = Long.parseLong(fields[2]);
        // One byte more than the limit is enough for the reader to refuse the file.
        byte[] bytes = answer.readNBytes((int)
                Math.min(size, Math.min(Limit.FILE_BYTES.maximum() + 1, Integer.MAX_VALUE - 8)));
        answer.skipNBytes(size - bytes.length + 1);
        return bytes;
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("git", "-c", "protocol.allow=never", "-C", folder.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("GIT_NO_LAZY_FETCH", "1");
        // A hook sets these for its own repository and folder.
        builder.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE"));
        return builder.start();
    }

    @Override
    public synchronized void close() {
        if (reader != null) {
            reader.destroy();
        }
    }
}
