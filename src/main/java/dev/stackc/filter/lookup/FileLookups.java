package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.filter.path.PathResolver;
import dev.stackc.filter.path.PosixPaths;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.source.MappedText;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The lookups that find or read files. */
final class FileLookups implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "file(*terms, **options)",
            "unvault(*terms, **options)",
            "template(*terms, **options)",
            "fileglob(*terms, **options)",
            "first_found(*terms, **options)",
            "ini(*terms, **options)",
            "csvfile(*terms, **options)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        if (call.name().equals("first_found")) {
            return new FirstFound(call).run();
        }
        SearchPath files = new SearchPath(call.host(), call.name().equals("template") ? "templates" : "files");
        LookupOptions options = new LookupOptions(call);
        List<String> terms = LookupOptions.terms(call);
        if (terms.isEmpty() && call.name().equals("csvfile")) {
            throw Fault.evaluation("the csvfile lookup needs a key to look for");
        }
        ListValue results = new ListValue();
        for (String term : terms) {
            results.addAll(
                    switch (call.name()) {
                        case "file" -> List.of(content(files.read(term, StandardCharsets.UTF_8), options));
                        case "unvault" -> List.of(whole(files.read(term, StandardCharsets.UTF_8)));
                        case "template" -> List.of(render(files, term, options));
                        case "fileglob" -> glob(files, term);
                        case "ini" -> IniLookup.run(files, term, options);
                        case "csvfile" -> CsvLookup.run(files, term, options);
                        default -> throw call.unanswered();
                    });
        }
        return results;
    }

    private static Value content(SourceFile file, LookupOptions options) {
        return Splitting.strip(whole(file), null, options.flag("lstrip", false), options.flag("rstrip", true));
    }

    private static Str whole(SourceFile file) {
        MappedText text = new MappedText();
        text.append(file.span(0, file.text().length()));
        return Str.mapped(text);
    }

    private static Value render(SearchPath files, String name, LookupOptions options) {
        Dict variables = new Dict();
        variables.put("template_path", Str.of(name));
        if (options.optional("template_vars") instanceof Dict extra) {
            variables.slots().putAll(extra.slots());
        } else if (options.optional("template_vars") != null) {
            throw options.wrong("template_vars", "a dict");
        }
        Dict syntax = new Dict();
        for (String setting :
                List.of("variable_start_string", "variable_end_string", "comment_start_string", "comment_end_string")) {
            if (options.optional(setting) != null) {
                syntax.put(setting, Str.of(options.string(setting, "")));
            }
        }
        if (!options.flag("trim_blocks", true)) {
            syntax.put("trim_blocks", Bool.FALSE);
        }
        return files.host().render(files.read(name, StandardCharsets.UTF_8), variables, syntax);
    }

    /** Only the last name may hold wildcards, and the first folder with a match gives all of them. */
    private static List<Value> glob(SearchPath files, String pattern) {
        List<Path> folders = files.folders();
        if (pattern.contains("/")) {
            Path folder = files.find(PosixPaths.dirname(pattern));
            folders = folder == null ? List.of() : List.of(folder);
        }
        for (Path folder : folders) {
            List<String> found = new PathResolver(files.host()).glob(folder + "/", PosixPaths.basename(pattern));
            if (!found.isEmpty()) {
                return ListValue.ofStrings(found).iterate();
            }
        }
        return List.of();
    }
}
