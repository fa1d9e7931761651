package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.filter.path.PosixPaths;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code first_found} lookup. A dict among its terms sets the options for itself and for the terms after it. */
final class FirstFound {
    private final Call call;
    private final List<String> candidates = new ArrayList<>();
    private Dict options = new Dict();

    FirstFound(Call call) {
        this.call = call;
        call.arguments().named().forEach(options::put);
    }

    ListValue run() {
        List<Value> terms = call.arguments().positional();
        collect(
                terms.isEmpty()
                        ? ListValue.ofStrings(split(options.get("files"), ",;", 0))
                                .iterate()
                        : terms,
                0);
        SearchPath path = new SearchPath(call.host(), "");
        for (String candidate : candidates) {
            Path found = path.find(candidate);
            if (found != null) {
                return ListValue.of(Str.of(found.normalize().toString()));
            }
        }
        if (Switches.isOn(Objects.requireNonNullElse(options.get("skip"), Bool.FALSE))) {
            return new ListValue();
        }
        throw path.missing(
                "none of these files exists: " + String.join(", ", candidates),
                candidates.isEmpty() ? "" : candidates.get(0));
    }

    private void collect(List<Value> terms, int depth) {
        Limit.NESTING.check(depth);
        for (Value term : terms) {
            call.host().budget().spend(1);
            if (term instanceof Sequence) {
                collect(term.iterate(), depth + 1);
                continue;
            }
            if (term instanceof Dict dict) {
                options = dict;
            }
            List<String> files = split(term instanceof Dict ? options.get("files") : term, ",;", depth);
            List<String> folders = split(options.get("paths"), ",:;", depth);
            for (String folder : folders.isEmpty() ? List.of("") : folders) {
                call.host().budget().spend(100L * files.size());
                files.forEach(file -> candidates.add(PosixPaths.join(List.of(folder, file))));
            }
        }
    }

    private List<String> split(@Nullable Value names, String separators, int depth) {
        Limit.NESTING.check(depth);
        call.host().budget().spend(100);
        if (names == null || names instanceof Str) {
            return names == null
                    ? List.of()
                    : Arrays.stream(names.str().split("[" + separators + "]", -1))
                            .map(String::strip)
                            .toList();
        }
        if (!(names instanceof Sequence)) {
            throw Fault.evaluation("the first_found lookup needs strings, lists and dicts, not " + names.describe());
        }
        List<String> all = new ArrayList<>();
        names.iterate().forEach(name -> all.addAll(split(name, separators, depth + 1)));
        return all;
    }
}
