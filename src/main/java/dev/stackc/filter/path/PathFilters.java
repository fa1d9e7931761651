package dev.stackc.filter.path;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Fault;
import dev.stackc.value.ListValue;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Ansible's filters on paths. */
public final class PathFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "basename",
            "dirname",
            "splitext",
            "normpath",
            "path_join",
            "commonpath",
            "relpath(start)",
            "realpath",
            "expanduser",
            "expandvars",
            "fileglob",
            "win_basename",
            "win_dirname",
            "win_splitdrive");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "path_join" -> call.sole() instanceof Str ? call.input() : Str.of(PosixPaths.join(paths(call)));
            case "commonpath" -> Str.of(PosixPaths.common(paths(call)));
            case "relpath" -> relative(call);
            default -> {
                call.bind();
                yield ofOnePath(call, call.inputString());
            }
        };
    }

    private static Value ofOnePath(Call call, String path) {
        PathResolver surroundings = new PathResolver(call.host());
        return switch (call.name()) {
            case "basename" -> part(call, PosixPaths.basename(path));
            case "dirname" -> part(call, PosixPaths.dirname(path));
            case "splitext" -> halves(path, PosixPaths.extension(path));
            case "normpath" -> Str.of(PosixPaths.normalise(path));
            case "realpath" -> Str.of(surroundings.realPath(path));
            case "expanduser" -> Str.of(surroundings.withHome(path));
            case "expandvars" -> Str.of(surroundings.withVariables(path));
            case "fileglob" -> ListValue.ofStrings(surroundings.glob("", path));
            case "win_basename" -> Str.of(WindowsPath.split(path).name());
            case "win_dirname" -> Str.of(WindowsPath.split(path).dirname());
            case "win_splitdrive" ->
                halves(path, WindowsPath.split(path).drive().length());
            default -> throw call.unanswered();
        };
    }

    /** A part of escaped text is still escaped. */
    private static Str part(Call call, String text) {
        return call.input() instanceof Str whole && whole.isMarkup() ? Str.markup(text) : Str.of(text);
    }

    private static Tuple halves(String path, int offset) {
        return Tuple.of(Str.of(path.substring(0, offset)), Str.of(path.substring(offset)));
    }

    private static List<String> paths(Call call) {
        if (!(call.sole() instanceof Sequence paths)) {
            throw call.wrongInput("a list of strings");
        }
        if (paths.size() == 0) {
            throw Fault.evaluation(call.name() + " needs at least one path");
        }
        List<String> texts = new ArrayList<>();
        for (Value path : paths.iterate()) {
            if (!(path instanceof Str)) {
                throw Fault.evaluation(call.name() + " needs each item to be a string, not " + path.describe());
            }
            texts.add(path.str());
        }
        return texts;
    }

    private static Value relative(Call call) {
        String start = Objects.requireNonNullElse(call.bind().optionalString("start"), ".");
        if (call.inputString().isEmpty()) {
            throw Fault.evaluation("relpath needs a path that is not empty");
        }
        String folder = new PathResolver(call.host()).folder().toString().replace('\\', '/');
        return Str.of(PosixPaths.relative(
                PosixPaths.join(List.of(folder, start)), PosixPaths.join(List.of(folder, call.inputString()))));
    }
}
