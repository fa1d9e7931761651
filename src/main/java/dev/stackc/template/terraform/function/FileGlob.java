package dev.stackc.template.terraform.function;

import dev.stackc.source.MeteredText;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Sources;
import dev.stackc.source.Unsupported;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The files below a folder whose relative names fit a pattern of {@code fileset}. Links to folders are not followed. */
final class FileGlob {
    private final Args args;
    private final Path folder;

    FileGlob(Args args, Path folder) {
        this.args = args;
        this.folder = folder;
    }

    List<String> matches(String glob) {
        if (glob.startsWith("..") && (glob.length() == 2 || glob.charAt(2) == '/')) {
            throw Unsupported.fault("the pattern of fileset cannot lead out of its folder")
                    .note("put the .. into the first argument");
        }
        Pattern pattern = compile(glob.startsWith("/") ? glob.substring(1) : glob);
        List<String> names = new ArrayList<>();
        collect("", glob.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length, pattern, names);
        return names;
    }

    private void collect(String prefix, int levels, Pattern pattern, List<String> found) {
        Sandbox sandbox = args.host().context().sandbox();
        for (String child :
                Objects.requireNonNullElse(sandbox.names(Sources.resolve(folder, prefix)), List.<String>of())) {
            args.spend(100);
            String name = prefix + child;
            Path path = Sources.resolve(folder, name);
            if (!sandbox.isLink(path) && sandbox.isFolder(path)) {
                if (levels > 1) {
                    collect(name + "/", levels - 1, pattern, found);
                }
            } else if (pattern.matcher(new MeteredText(name)).matches() && sandbox.isFile(path)) {
                found.add(name);
            }
        }
    }

    private Pattern compile(String glob) {
        StringBuilder regex = new StringBuilder();
        int alternatives = 0;
        int at = 0;
        while (at < glob.length()) {
            char c = glob.charAt(at);
            boolean wholeName = at == 0 || glob.charAt(at - 1) == '/';
            int end = at + 1;
            if (wholeName && glob.startsWith("**", at) && (at + 2 == glob.length() || glob.charAt(at + 2) == '/')) {
                regex.append(at + 2 == glob.length() ? ".*" : "(?:.*/)?");
                end = at + 3;
            } else if (c == '[') {
                end = glob.indexOf(']', at) + 1;
                if (end == 0) {
                    throw args.wrong(1, "is no valid pattern");
                }
                regex.append('[')
                        .append(glob.substring(at + 1, end)
                                .replaceFirst("^!", "^")
                                .replaceAll("[\\[&]", "\\\\$0"));
            } else if (c == '{' || (alternatives > 0 && (c == '}' || c == ','))) {
                alternatives += c == '{' ? 1 : c == '}' ? -1 : 0;
                regex.append(c == '{' ? "(?:" : c == '}' ? ")" : "|");
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' ? "[^/]*" : "[^/]");
            } else {
                int start = c == '\\' && end < glob.length() ? end : at;
                end = glob.offsetByCodePoints(start, 1);
                regex.append(Pattern.quote(glob.substring(start, end)));
            }
            at = end;
        }
        try {
            return Pattern.compile(regex.toString(), Pattern.DOTALL);
        } catch (PatternSyntaxException malformed) {
            throw args.wrong(1, "is no valid pattern");
        }
    }
}
