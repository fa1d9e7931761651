package dev.stackc.filter.path;

import dev.stackc.filter.Host;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Comparison;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files and the environment as a template sees them: through the sandbox, from the template's folder. */
public record PathResolver(Host host) {
    /** Where a relative path starts. */
    public Path folder() {
        List<Path> folders = host.searchFolders("");
        return host.sandbox().sources().root().resolve(folders.isEmpty() ? Path.of("") : folders.get(0));
    }

    /** The path, or a fault where it leads outside the sandbox. */
    public Path reach(String written) {
        return host.sandbox().require(Sources.resolve(folder(), written));
    }

    /** Python's {@code expanduser}. */
    public String withHome(String path) {
        if (!path.startsWith("~")) {
            return path;
        }
        if (path.length() > 1 && path.charAt(1) != '/') {
            throw Unsupported.fault("the home folder of a named user, as in ~name, cannot be looked up");
        }
        String home = host.sandbox().environmentVariable("HOME");
        if (home == null) {
            throw Fault.evaluation("~ cannot be expanded, since HOME is not set");
        }
        String expanded = home.replaceFirst("/+$", "") + path.substring(1);
        return expanded.isEmpty() ? "/" : expanded;
    }

    /** Python's {@code expandvars}: a variable that is not set stays as it is written. */
    String withVariables(String text) {
        Matcher reference = Pattern.compile("\\$(?:(\\w++)|\\{([^}$]*+)\\})").matcher(text);
        StringBuilder out = new StringBuilder();
        while (reference.find()) {
            String value = host.sandbox().environmentVariable(reference.group(reference.group(1) == null ? 2 : 1));
            reference.appendReplacement(out, Matcher.quoteReplacement(value == null ? reference.group() : value));
            Limit.STRING.check(out.length());
        }
        return reference.appendTail(out).toString();
    }

    /** Python's {@code realpath}, which follows no link that is, or leads, outside the sandbox. */
    String realPath(String written) {
        Path whole = Sources.resolve(folder(), written);
        Path real = Objects.requireNonNullElse(whole.getRoot(), whole);
        Sandbox unrecorded = host.sandbox().recordingIn(null);
        for (Path name : whole) {
            real = real.resolve(name).normalize();
            // The folders on the way are not what the template asks about.
            if (unrecorded.permits(real) && unrecorded.exists(real)) {
                real = unrecorded.realPath(real);
            }
        }
        return real.toString().replace('\\', '/');
    }

    /** The files that a pattern of Python's {@code glob} matches in a folder, sorted, and spelt as the two spell them. */
    public List<String> glob(String folder, String pattern) {
        List<String> found = List.of(pattern.startsWith("/") ? "/" : folder);
        for (String part : pattern.split("/", -1)) {
            List<String> next = new ArrayList<>();
            for (String parent : found) {
                for (String name : Wildcard.appearsIn(part)
                        ? matching(parent, new Wildcard(part, host.budget()))
                        : List.of(part)) {
                    host.budget().spend(10);
                    next.add(PosixPaths.join(List.of(parent, name)));
                }
            }
            found = next;
        }
        return found.stream()
                .filter(path -> !path.endsWith("/") && host.sandbox().isFile(reach(path)))
                .toList();
    }

    private List<String> matching(String parent, Wildcard wildcard) {
        List<String> names = host.sandbox().names(reach(parent));
        host.budget().spend(names == null ? 0 : 10L * names.size());
        return names == null
                ? List.of()
                : names.stream()
                        .filter(wildcard::matches)
                        .sorted(Comparison::compareText)
                        .toList();
    }
}
