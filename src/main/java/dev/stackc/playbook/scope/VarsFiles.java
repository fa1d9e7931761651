package dev.stackc.playbook.scope;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.model.Enclosure;
import dev.stackc.playbook.model.Play;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.playbook.rule.PlaybookInvalid;
import dev.stackc.playbook.rule.PlaybookLeftOut;
import dev.stackc.playbook.rule.PlaybookUnknown;
import dev.stackc.playbook.state.Assignments;
import dev.stackc.playbook.state.HostState;
import dev.stackc.playbook.state.RunState;
import dev.stackc.playbook.state.Unknowns;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Undefined;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A play's {@code vars_prompt} and {@code vars_files}. A file's name may be a template over what lies below it. */
final class VarsFiles {
    private final Precedence precedence;
    private final RunState run;
    private final Map<HostState, List<Tier>> known = new HashMap<>();
    private @Nullable Play knownFor;
    private int inventoryChanges;

    VarsFiles(Precedence precedence) {
        this.precedence = precedence;
        this.run = precedence.run;
    }

    void addTo(List<Tier> below, Play play, @Nullable HostState host, Tier magic) {
        if (play.own("vars_files") == null && play.own("vars_prompt") == null) {
            return;
        }
        if (!play.equals(knownFor) || inventoryChanges != run.inventory().changes()) {
            known.clear();
            knownFor = play;
            inventoryChanges = run.inventory().changes();
        }
        List<Tier> tiers = host == null ? null : known.get(host);
        if (tiers == null) {
            tiers = new ArrayList<>();
            for (Node prompt : Enclosure.listed(play.own("vars_prompt"))) {
                tiers.add(prompt(prompt));
            }
            for (Node entry : Enclosure.listed(play.own("vars_files"))) {
                List<Tier> visible = new ArrayList<>(below);
                visible.addAll(tiers);
                visible.addAll(run.controller().extraVars());
                visible.add(magic);
                tiers.addAll(load(entry, precedence.scope(visible, host, List.of(play.folder())), play, host != null));
            }
            // Without a host, what the roles that are loaded meanwhile set may still change a name.
            if (host != null) {
                known.put(host, tiers);
            }
        }
        below.addAll(tiers);
    }

    /** Where nobody can be asked, Ansible takes the default. */
    private Tier prompt(Node prompt) {
        if (!(prompt.get("name") instanceof ScalarNode name)) {
            throw new Fault(PlaybookInvalid.RULE, prompt.span(), "an entry of vars_prompt needs \"name\"");
        }
        Node fallback = prompt.get("default");
        if (fallback != null && prompt.get("encrypt") == null) {
            return new Layer(
                    new MapNode(prompt.span(), null, List.of(new MapNode.Entry(name, fallback))),
                    Layer.Reading.TEMPLATED);
        }
        Assignments asked = new Assignments(run.controller().secrets());
        asked.set(
                name,
                prompt,
                run.unknowns()
                        .variable(
                                name.text(),
                                "the play asks for it at " + name.span().location()),
                false);
        return asked;
    }

    /** An entry is a file, or a list of which the first that exists counts. */
    private List<Tier> load(Node entry, TaskScope scope, Play play, boolean onHost) {
        List<Path> folders = Repository.within(List.of(play.folder()), "vars");
        for (Node choice : Enclosure.listed(entry)) {
            try {
                Path path = Repository.find(scope.files(), scope.value(choice).str(), folders);
                if (path != null) {
                    return List.of(run.repository().layer(scope.files().read(path)));
                }
            } catch (Fault fault) {
                boolean undefined = fault.diagnostic().is(TemplateUndefined.RULE);
                Undefined cause = run.unknowns().causeOf(fault.orAt(choice.span()));
                if (cause != null && cause.reason().is(PlaybookUnknown.RULE)) {
                    return List.of(doubted(entry, folders, cause));
                }
                if (!undefined) {
                    throw fault.orAt(choice.span());
                }
                skipped(choice, fault.diagnostic().message(), onHost);
                return List.of();
            }
        }
        skipped(entry, "there is no such file", onHost);
        return List.of();
    }

    private void skipped(Node entry, String because, boolean onHost) {
        if (onHost) {
            run.warn(Diagnostic.of(
                    PlaybookLeftOut.RULE, entry.span(), "Ansible skips this entry of vars_files: " + because));
        }
    }

    private Tier doubted(Node entry, List<Path> folders, Undefined cause) {
        Assignments doubted = new Assignments(run.controller().secrets());
        for (Node choice : Enclosure.listed(entry)) {
            for (Path path : run.repository()
                    .candidates(Unknowns.pattern(choice.toValue().str()), folders)) {
                Layer layer = run.repository().layerIfAny(path);
                if (layer != null) {
                    doubted.doubt(layer, cause);
                }
            }
        }
        return doubted;
    }
}
