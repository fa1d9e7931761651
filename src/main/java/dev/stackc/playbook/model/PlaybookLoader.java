package dev.stackc.playbook.model;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.playbook.repository.Repository;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.vars.ArgumentLine;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads a playbook and those that it imports. */
public final class PlaybookLoader {
    private final Repository repository;
    private final LoadTimeValues values;
    private final TaskLoader tasks;
    private final List<Play> plays = new ArrayList<>();

    public PlaybookLoader(Repository repository, LoadTimeValues values) {
        this.repository = repository;
        this.values = values;
        this.tasks = new TaskLoader(repository, values);
    }

    /** The loader for what the plays include as they run. */
    public TaskLoader tasks() {
        return tasks;
    }

    public List<Play> load(Path playbook) {
        load(playbook, null, List.of());
        return plays;
    }

    private void load(Path file, @Nullable Enclosure imported, List<Tier> importVars) {
        Node root = repository.document(repository.sandbox().read(file));
        if (root.items().isEmpty()) {
            throw Keywords.invalid(
                    root,
                    "a playbook must be a list of plays, and this is "
                            + (root instanceof ListNode ? "empty" : root.describe()));
        }
        repository.lookForPlugins(file.resolveSibling(""));
        for (Node item : root.items()) {
            tasks.count(item);
            MapNode written = Keywords.mapping(item, "a play");
            Enclosure enclosure = Enclosure.ofPlay(imported, written, file);
            MapNode.Entry include = importOf(written);
            // The outermost import's variables win.
            List<Tier> vars = VariableNames.layers(written.get("vars"));
            vars.addAll(importVars);
            if (include != null) {
                importPlaybook(include, enclosure, vars);
            } else {
                plays.add(play(written, enclosure, vars));
            }
        }
    }

    private static MapNode.@Nullable Entry importOf(MapNode written) {
        for (MapNode.Entry entry : written.entries()) {
            String name = ModuleCall.shortName(entry.name());
            if (name.equals("import_playbook") || name.equals("include")) {
                return entry;
            }
        }
        return null;
    }

    private void importPlaybook(MapNode.Entry include, Enclosure enclosure, List<Tier> vars) {
        Node name = include.value();
        try {
            Limit.DEPTH.check(enclosure.depth());
            // Older Ansible took variables after the name.
            ArgumentLine line = name instanceof ScalarNode text && text.text().contains("=")
                    ? ArgumentLine.parse(text.asFile(name.span().file().name())
                            .span(0, text.text().length()))
                    : null;
            if (line != null && line.bare().size() == 1) {
                name = ScalarNode.verbatim(line.bare().get(0));
                vars.add(0, new Layer(new MapNode(name.span(), null, line.pairs()), Layer.Reading.TEMPLATED));
            }
            String file = values.evaluate(name, null, enclosure, vars).str().strip();
            Path path = tasks.roles().collectionPlaybook(file, enclosure);
            load(
                    path != null
                            ? path
                            : repository.require(repository.sandbox(), "playbook", file, List.of(enclosure.folder())),
                    enclosure,
                    vars);
        } catch (Fault fault) {
            throw fault.orAt(name.span());
        }
    }

    private Play play(MapNode written, Enclosure enclosure, List<Tier> vars) {
        Keywords.require(written, Keywords.PLAY, "a play");
        Play play = new Play(written, enclosure, vars);
        Node hosts = play.own("hosts");
        if (hosts == null || !hosts.toValue().truthy() || hosts instanceof MapNode) {
            throw Keywords.invalid(
                    hosts != null ? hosts : written, "a play needs \"hosts\": a pattern, or a list of them");
        }
        List<Role> roles = new ArrayList<>();
        for (Node entry : Keywords.list(written.get("roles"), "roles")) {
            roles.add(tasks.roles().load(tasks.roles().useOf(entry, play), play, enclosure, null, null));
        }
        for (Role role : roles) {
            play.addRole(role, !repository.settings().flag("defaults.private_role_vars", false));
        }
        List<PlayStep> main = new ArrayList<>();
        for (Role role : roles) {
            main.addAll(tasks.steps(role, play, enclosure));
        }
        tasks.addHandlers(written.get("handlers"), play, enclosure);
        List<PlayStep> before = tasks.steps(written.get("pre_tasks"), play, enclosure, false);
        List<PlayStep> after = tasks.steps(written.get("post_tasks"), play, enclosure, false);
        main.addAll(tasks.steps(written.get("tasks"), play, enclosure, false));
        play.sections.addAll(List.of(before, main, after));
        return play;
    }
}
