package dev.stackc.playbook.state;

import dev.stackc.source.Budget;
import dev.stackc.source.Sandbox;
import dev.stackc.template.RenderContext;
import dev.stackc.template.Trace;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.Tier;
import dev.stackc.vars.VariableFiles;
import dev.stackc.vars.VariableTemplates;
import java.nio.file.Path;
import java.util.List;

/** What the compiler lends to a run: Ansible calls the machine that runs a playbook its controller. */
public interface Controller {
    Sandbox sandbox();

    VariableFiles variableFiles();

    VariableTemplates templates();

    Secrets secrets();

    Trace trace();

    /** The budget for one more stage of the target's work. */
    Budget budget();

    /** What counts as {@code -e}, the lowest first. */
    List<Layer> extraVars();

    Scope scope(List<Tier> tiers);

    /** What a render over a scope may see. Its search path is what the stack adds to the play's own. */
    RenderContext context(Scope scope);

    /** Writes a new password's file, unless another run was first, and returns what the file then holds. */
    String keepPassword(Path file, String text);
}
