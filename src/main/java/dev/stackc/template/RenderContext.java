package dev.stackc.template;

import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Str;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that the render of one file may see.
 *
 * @param searchPath the template's folder, then the stack's {@code search_path}
 * @param filterFiles the files whose macros are filters
 * @param outputs answers {@code rendered()}
 * @param vault gives the plain text of an Ansible Vault, or its stand-in
 * @param lookups null outside the run of a playbook
 */
public record RenderContext(
        Variables variables,
        Sandbox sandbox,
        List<Path> searchPath,
        List<SourceFile> filterFiles,
        Function<String, Str> outputs,
        UnaryOperator<String> vault,
        Trace trace,
        Budget budget,
        @Nullable RunLookups lookups) {

    /** For a render outside a playbook. */
    public RenderContext(
            Variables variables,
            Sandbox sandbox,
            List<Path> searchPath,
            List<SourceFile> filterFiles,
            Function<String, Str> outputs,
            UnaryOperator<String> vault,
            Trace trace,
            Budget budget) {
        this(variables, sandbox, searchPath, filterFiles, outputs, vault, trace, budget, null);
    }

    /** Each search folder's {@code subfolder}, then the folder itself, as Ansible looks. */
    public List<Path> searchFolders(String subfolder) {
        List<Path> folders = new ArrayList<>();
        for (Path folder : searchPath) {
            folders.add(folder.resolve(subfolder));
            folders.add(folder);
        }
        return folders;
    }

    public RenderContext withVariables(Variables replaced) {
        return new RenderContext(replaced, sandbox, searchPath, filterFiles, outputs, vault, trace, budget, lookups);
    }

    public RenderContext withTrace(Trace replaced) {
        return new RenderContext(
                variables, sandbox, searchPath, filterFiles, outputs, vault, replaced, budget, lookups);
    }

    public RenderContext withSearchPath(List<Path> replaced) {
        return new RenderContext(variables, sandbox, replaced, filterFiles, outputs, vault, trace, budget, lookups);
    }

    /** The diagnostic for a variable that is not set, with the nearest spelling. */
    public Diagnostic undefined(String name, Span site, Collection<String> locals) {
        List<String> known = new ArrayList<>(variables.names());
        known.addAll(locals);
        return Diagnostic.of(TemplateUndefined.RULE, site, "\"" + name + "\" is undefined")
                .note(Spelling.hint(name, known));
    }
}
