package dev.stackc.playbook;

import dev.stackc.inventory.InventoryHost;
import dev.stackc.playbook.model.PlaybookLoader;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.playbook.run.PlayRunner;
import dev.stackc.playbook.scope.Precedence;
import dev.stackc.playbook.state.Controller;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.SubmittedStack;
import dev.stackc.playbook.state.TaskView;
import dev.stackc.playbook.state.WantedPart;
import dev.stackc.playbook.state.WrittenFile;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sources;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.value.Dict;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a playbook would write and submit.
 *
 * @param files the wanted outputs, in the order first written
 * @param view the variables at the end of the last play that had a host
 * @param toFillIn the unknown variables that the errors name
 */
public record PlaybookRun(
        List<WrittenFile> files,
        List<SubmittedStack> stacks,
        List<Diagnostic> errors,
        @Nullable TaskView view,
        Dict toFillIn) {

    /** One of the things that {@code -i} would name. */
    public record InventorySource(String text, Span written) {}

    /** Never throws for bad input: that is among the errors. With no inventory, that of {@code ansible.cfg} is read. */
    public static PlaybookRun of(
            Controller controller, Path playbook, List<InventorySource> inventory, WantedPart part) {
        Path root = controller.sandbox().sources().root();
        RunState run = new RunState(controller, List.of(root, playbook.resolveSibling("")), part);
        Precedence precedence = new Precedence(run);
        PlaybookLoader loader = new PlaybookLoader(run.repository(), precedence);
        PlayRunner runner = new PlayRunner(run, precedence, loader.tasks());
        try {
            readInventory(run, inventory);
            runner.run(loader.load(playbook));
        } catch (Fault fault) {
            run.report(fault);
        }
        List<WrittenFile> files = new ArrayList<>();
        for (WrittenFile file : run.outputs().values()) {
            if (part.wants(file.content().name())) {
                files.add(file);
            }
        }
        return new PlaybookRun(files, run.stacks(), run.errors(), runner.lastView(), run.toFillIn());
    }

    /** One host's variables, with {@code groups} and {@code hostvars}, for a stack that has no playbook. */
    public static List<Tier> variablesOf(
            Controller controller, List<InventorySource> inventory, String host, Span written) {
        Path root = controller.sandbox().sources().root();
        RunState run = new RunState(controller, List.of(root), WantedPart.ALL);
        readInventory(run, inventory);
        InventoryHost found = run.inventory().host(host);
        if (found == null) {
            throw new Fault(ProjectInvalid.RULE, written, "the inventory has no host \"" + host + "\"")
                    .note(Spelling.hint(host, run.inventory().hostNames()));
        }
        return new Precedence(run).ofPlainFiles(run.state(found), root);
    }

    private static void readInventory(RunState run, List<InventorySource> inventory) {
        for (InventorySource source : inventory) {
            run.addInventory(source.text(), run.controller().sandbox().sources().root(), source.written());
        }
        Span configured = run.settings().place("defaults.inventory");
        if (inventory.isEmpty() && configured != null) {
            for (String source : run.settings().list("defaults.inventory", ',')) {
                // Ansible goes on without a default inventory that is not there.
                Path path = Sources.resolve(run.settings().folder(), source);
                if (!source.startsWith("~")
                        && run.controller().sandbox().permits(path)
                        && run.controller().sandbox().exists(path)) {
                    run.addInventory(source, run.settings().folder(), configured);
                } else {
                    run.warn(Diagnostic.of(PlaybookLeftOut.RULE, configured, "the project has no inventory " + source));
                }
            }
        }
    }
}
