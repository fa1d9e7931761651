package dev.stackc.filter;

import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** What a filter may ask of the render that called it. */
public interface Host {
    /** A variable of the target, or an undefined value. The template's own locals are not among them. */
    Value variable(String name, Span site);

    Collection<String> variableNames();

    /** Applies a built-in or user's filter by name. */
    Value filter(String name, Value input, Arguments arguments, Span site);

    /** Applies a test by name. The result is a bool, or undefined. */
    Value test(String name, Value input, Arguments arguments, Span site);

    boolean hasFilter(String name);

    boolean hasTest(String name);

    /** Runs a lookup by name, and gives its list of results. */
    Value lookup(String name, Arguments arguments, Span site);

    /**
     * Renders another Jinja template with the target's variables.
     *
     * @param variables further variables, which win
     * @param syntax settings by the names of the {@code #jinja2:} header
     */
    Value render(SourceFile template, Dict variables, Dict syntax);

    /** Another file of the same target, with its source map. */
    Str rendered(String output);

    /** The plain text of an Ansible Vault, or its stand-in where secrets are not read. */
    String decrypt(String vault);

    /** The only way to files and the environment. */
    Sandbox sandbox();

    /** Where relative names are looked for: each search folder's {@code subfolder}, then the folder itself. */
    List<Path> searchFolders(String subfolder);

    /** The line end that the template writes. */
    String newline();

    /** Whether an {@code autoescape} block is in force. */
    boolean escapes();

    Budget budget();

    /** Reports a warning if the expression being evaluated ends up in the output or a condition. */
    void taint(Diagnostic warning);
}
