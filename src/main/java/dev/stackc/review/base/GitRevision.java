package dev.stackc.review.base;

import dev.stackc.source.Disk;
import dev.stackc.source.Fault;
import dev.stackc.source.FileStore;
import dev.stackc.source.Sources;
import dev.stackc.source.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The files of a commit, at the paths that a checkout would give them. What lies outside the repository is the disk's. */
final class GitRevision implements FileStore, AutoCloseable {
    private static final int MOST_LINKS = 40;

    private final FileStore disk = new Disk();
    private final Path top;
    private final Map<Path, Blob> blobs = new HashMap<>();
    private final Map<Path, Set<String>> folders = new HashMap<>();
    private final List<Git> repositories = new ArrayList<>();

    private record Blob(Git git, String id, boolean link) {}

    private GitRevision(Path top) {
        this.top = top;
        folders.put(top, new HashSet<>());
    }

    /** Throws a usage fault where there is no repository, or no such commit. */
    static GitRevision open(Path folder, String revision) {
        Git git = new Git(folder);
        String top = git.ask("rev-parse", "--show-toplevel");
        if (top == null) {
            throw Fault.usage("--base needs a git repository, and git finds none that it trusts at " + folder);
        }
        String commit = git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}");
        GitRevision files = new GitRevision(Path.of(top.stripTrailing()));
        if (commit == null || !files.list(files.top, commit.strip())) {
            boolean shallow = String.valueOf(git.ask("rev-parse", "--is-shallow-repository"))
                    .startsWith("true");
            throw Fault.usage("git has no revision " + Wording.quote(revision)
                    + (shallow ? " in this shallow clone; fetch it, or clone with the whole history" : ""));
        }
        return files;
    }

    private boolean list(Path root, String commit) {
        Git git = new Git(root);
        repositories.add(git);
        String listing = git.ask("ls-tree", "-r", "-z", "--full-tree", commit);
        for (String line : listing == null || listing.isEmpty()
                ? List.<String>of()
                : List.of(listing.substring(0, listing.length() - 1).split("\0", -1))) {
            String[] fields = line.split("[ \t]", 4);
            Path path = Sources.resolve(root, fields[3]);
            if (!path.normalize().equals(path)) {
                continue;
            }
            for (Path step = path; !step.equals(top); step = Objects.requireNonNull(step.getParent())) {
                folders.computeIfAbsent(step.getParent(), first -> new HashSet<>())
                        .add(String.valueOf(step.getFileName()));
            }
            if (fields[1].equals("commit")) {
                // A submodule that is not checked out is an empty folder, as it is on disk.
                folders.putIfAbsent(path, new HashSet<>());
                if (disk.entry(path.resolve(".git"), false) != Entry.ABSENT) {
                    list(path, fields[2]);
                }
            } else {
                blobs.put(path, new Blob(git, fields[2], fields[0].equals("120000")));
            }
        }
        return listing != null;
    }

    @Override
    public Entry entry(Path path, boolean followLinks) {
        try {
            Path parent = path.getParent();
            Path real = followLinks || parent == null
                    ? realPath(path)
                    : realPath(parent)
                            .resolve(String.valueOf(path.getFileName()))
                            .normalize();
            if (!real.startsWith(top)) {
                return disk.entry(real, followLinks);
            }
            Blob blob = blobs.get(real);
            return blob != null
                    ? blob.link() ? Entry.LINK : Entry.FILE
                    : folders.containsKey(real) ? Entry.FOLDER : Entry.ABSENT;
        } catch (IOException absent) {
            return Entry.ABSENT;
        }
    }

    @Override
    public InputStream open(Path path) throws IOException {
        Path real = realPath(path);
        Blob blob = blobs.get(real);
        if (blob == null && real.startsWith(top)) {
            throw new NoSuchFileException(path.toString());
        }
        return blob == null
                ? disk.open(real)
                : new ByteArrayInputStream(blob.git().blob(blob.id()));
    }

    @Override
    public List<String> names(Path folder) throws IOException {
        Path real = realPath(folder);
        return real.startsWith(top) ? List.copyOf(folders.getOrDefault(real, Set.of())) : disk.names(real);
    }

    @Override
    public Path linkTarget(Path link) throws IOException {
        Path real = realPath(link.resolveSibling("")).resolve(String.valueOf(link.getFileName()));
        Blob blob = blobs.get(real);
        return blob == null
                ? disk.linkTarget(real)
                : Sources.resolve(Path.of(""), new String(blob.git().blob(blob.id()), StandardCharsets.UTF_8));
    }

    @Override
    public Path realPath(Path path) throws IOException {
        return follow(path, new int[] {MOST_LINKS});
    }

    /** A step at a time, since a link in the commit may lead out of it and one on the disk into it. */
    private Path follow(Path path, int[] linksLeft) throws IOException {
        Path real = Objects.requireNonNull(path.getRoot());
        for (Path name : path) {
            Path next = real.resolve(name).normalize();
            Blob blob = blobs.get(next);
            if (!next.startsWith(top)) {
                real = disk.realPath(next);
            } else if (blob != null && blob.link()) {
                if (linksLeft[0]-- == 0) {
                    throw new FileSystemException(path.toString(), null, "too many levels of links");
                }
                real = follow(real.resolve(linkTarget(next)), linksLeft);
            } else {
                real = next;
            }
            if (real.startsWith(top) && !blobs.containsKey(real) && !folders.containsKey(real)) {
                throw new NoSuchFileException(path.toString());
            }
        }
        return real;
    }

    @Override
    public void close() {
        repositories.forEach(Git::close);
    }

    @Override
    public FileStore workingCopy() {
        return disk;
    }
}
