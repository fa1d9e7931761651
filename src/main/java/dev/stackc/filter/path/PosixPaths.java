package dev.stackc.filter.path;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.List;

/** The parts of Python's {@code posixpath} that touch no file. */
public final class PosixPaths {
    private PosixPaths() {}

    public static String basename(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String dirname(String path) {
        return withoutTrailing(path.substring(0, path.lastIndexOf('/') + 1), "/");
    }

    /** Without the separators at its end, unless it has nothing else. */
    static String withoutTrailing(String folder, String separators) {
        int end = folder.length();
        while (end > 0 && separators.indexOf(folder.charAt(end - 1)) >= 0) {
            end--;
        }
        return end == 0 ? folder : folder.substring(0, end);
    }

    public static String join(List<String> parts) {
        StringBuilder joined = new StringBuilder();
        for (String part : parts) {
            if (part.startsWith("/")) {
                joined.setLength(0);
            } else if (!joined.isEmpty() && joined.charAt(joined.length() - 1) != '/') {
                joined.append('/');
            }
            Limit.STRING.check(joined.append(part).length());
        }
        return joined.toString();
    }

    /** Where the extension starts; the length where there is none. Leading dots start none. */
    static int extension(String path) {
        int name = path.lastIndexOf('/') + 1;
        while (path.startsWith(".", name)) {
            name++;
        }
        return path.lastIndexOf('.') > name ? path.lastIndexOf('.') : path.length();
    }

    static String normalise(String path) {
        String root = path.startsWith("//") && !path.startsWith("///") ? "//" : path.startsWith("/") ? "/" : "";
        List<String> kept = new ArrayList<>();
        for (String name : names(path)) {
            if (name.equals("..")
                    && !kept.isEmpty()
                    && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (!name.equals("..") || root.isEmpty()) {
                kept.add(name);
            }
        }
        return root.isEmpty() && kept.isEmpty() ? "." : root + String.join("/", kept);
    }

    /** The way from one absolute path to another. */
    static String relative(String from, String to) {
        List<String> start = names(normalise(from));
        List<String> end = names(normalise(to));
        int shared = sharedNames(start, end);
        return normalise("../".repeat(start.size() - shared) + String.join("/", end.subList(shared, end.size())));
    }

    static String common(List<String> paths) {
        boolean absolute = paths.get(0).startsWith("/");
        List<String> shared = names(paths.get(0));
        for (String path : paths) {
            if (path.startsWith("/") != absolute) {
                throw Fault.evaluation("commonpath cannot mix absolute and relative paths");
            }
            shared = new ArrayList<>(shared.subList(0, sharedNames(shared, names(path))));
        }
        return (absolute ? "/" : "") + String.join("/", shared);
    }

    private static int sharedNames(List<String> a, List<String> b) {
        int count = 0;
        while (count < Math.min(a.size(), b.size()) && a.get(count).equals(b.get(count))) {
            count++;
        }
        return count;
    }

    private static List<String> names(String path) {
        List<String> names = new ArrayList<>(List.of(path.split("/", -1)));
        names.removeAll(List.of("", "."));
        return names;
    }
}
