package dev.stackc.playbook.model;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.Sources;
import dev.stackc.vars.Tier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A play, role, block, include or task, with all that it takes from those around it. Immutable once it is made. */
public final class Enclosure {
    private final @Nullable Enclosure parent;
    private final MapNode written;
    private final int depth;
    private boolean passesKeywords = true;
    private List<Tier> vars = List.of();
    private List<Tier> includeParameters = List.of();
    private @Nullable Role role;
    private List<Role> includingRoles = List.of();
    private List<Path> files = List.of();

    /** The innermost included file, as the task spelt it. */
    private String named = "";

    private Enclosure(@Nullable Enclosure parent, MapNode written) {
        this.parent = parent;
        this.written = written;
        this.depth = parent == null ? 0 : parent.depth + 1;
        if (parent != null) {
            vars = parent.vars;
            includeParameters = parent.includeParameters;
            role = parent.role;
            includingRoles = parent.includingRoles;
            files = parent.files;
            named = parent.named;
        }
    }

    /** A play, or an {@code import_playbook} around plays. Their {@code vars} have a lower place, which {@link Play} holds. */
    static Enclosure ofPlay(@Nullable Enclosure imported, MapNode written, Path file) {
        Enclosure play = new Enclosure(imported, written);
        play.files = plus(play.files, List.of(file));
        return play;
    }

    /** A block or a task. */
    Enclosure with(MapNode inner) {
        Enclosure enclosure = new Enclosure(this, inner);
        enclosure.vars = plus(vars, VariableNames.layers(inner.get("vars")));
        return enclosure;
    }

    /** This task as it encloses what it includes at run time: it hands on its variables, and none of its keywords. */
    Enclosure including(List<Tier> given) {
        Enclosure include = new Enclosure(parent, written);
        include.passesKeywords = false;
        include.vars = plus(vars, given);
        include.includeParameters = plus(includeParameters, plus(VariableNames.layers(written.get("vars")), given));
        return include;
    }

    /** An include task for itself: its own {@code vars}, and any after the file's name, beat facts there too. */
    Enclosure withParameters(List<Tier> inline) {
        Enclosure include = including(inline);
        include.passesKeywords = true;
        return include;
    }

    Enclosure inFile(Path file, String spelt) {
        Enclosure inside = new Enclosure(this, new MapNode(written.span(), null, List.of()));
        inside.files = plus(files, List.of(file));
        inside.named = spelt;
        if (inside.files.size() > Limit.DEPTH.maximum()) {
            throw Limit.DEPTH.exceeded().orAt(written.span()).note("does an include never end?");
        }
        return inside;
    }

    Enclosure inRole(Role entered) {
        Enclosure inside = new Enclosure(this, entered.keywords());
        inside.role = entered;
        if (entered.isIncluded() && role != null) {
            inside.includingRoles = plus(List.of(role), includingRoles);
            inside.includeParameters = plus(includeParameters, role.ownParameters());
        }
        return inside;
    }

    private static <T> List<T> plus(List<T> first, List<? extends T> more) {
        if (more.isEmpty()) {
            return first;
        }
        List<T> both = new ArrayList<>(first);
        both.addAll(more);
        return both;
    }

    /** The items of a list, a node alone, or nothing for null. */
    public static List<Node> listed(@Nullable Node node) {
        return node == null || node.isNull() ? List.of() : node instanceof ListNode ? node.items() : List.of(node);
    }

    /** The innermost setting of a keyword. */
    public @Nullable Node keyword(String name) {
        for (Enclosure at = this; at != null; at = at.parent) {
            Node value = at.passesKeywords ? at.written.get(name) : null;
            if (value != null && !value.isNull()) {
                return value;
            }
        }
        return null;
    }

    /** All settings of a keyword that adds up, such as {@code when}, the outermost first. */
    public List<Node> all(String name) {
        List<Node> all = new ArrayList<>();
        for (Enclosure at = this; at != null; at = at.parent) {
            if (at.passesKeywords) {
                all.addAll(0, listed(at.written.get(name)));
            }
        }
        return all;
    }

    /** The {@code vars} of the blocks, includes and task, the outermost first. */
    public List<Tier> vars() {
        return vars;
    }

    public List<Tier> includeParameters() {
        return includeParameters;
    }

    public @Nullable Role role() {
        return role;
    }

    /** The roles whose tasks included this one's, the innermost first. */
    public List<Role> includingRoles() {
        return includingRoles;
    }

    /** The playbooks and task files on the way here, the one that holds this last. */
    public List<Path> files() {
        return files;
    }

    /** The folder of the file that holds it. */
    public Path folder() {
        return files.get(files.size() - 1).resolveSibling("");
    }

    /** Ansible's search path: the role, those that depend on it, the folder of the task, and the playbook's. */
    public List<Path> searchPath(Path playbookFolder) {
        Set<Path> folders = new LinkedHashSet<>();
        for (Role each = role; each != null; each = each.parent()) {
            folders.add(each.path());
        }
        folders.add(folder());
        folders.add(playbookFolder);
        return new ArrayList<>(folders);
    }

    /** Where an included file of tasks is looked for. */
    public List<Path> includeFolders(Path playbookFolder, boolean dynamic, boolean isHandler) {
        Set<Path> folders = new LinkedHashSet<>();
        Path own = role == null ? null : role.path().resolve(isHandler ? "handlers" : "tasks");
        if (own != null && dynamic) {
            folders.add(own);
        } else if (own == null) {
            // Ansible takes the including file's name from the playbook's folder first, wherever it found that file.
            folders.add(Sources.resolve(playbookFolder, named.substring(0, named.lastIndexOf('/') + 1))
                    .normalize());
            folders.add(playbookFolder);
        }
        for (int i = files.size() - 1; i >= 0; i--) {
            if (role == null || files.get(i).startsWith(role.path())) {
                folders.add(files.get(i).resolveSibling(""));
            }
        }
        if (role != null && own != null) {
            folders.addAll(List.of(own, role.path().resolve("tasks"), role.path(), playbookFolder.resolve("tasks")));
        }
        folders.add(playbookFolder);
        return new ArrayList<>(folders);
    }

    /** Whether two tasks stand in one list. */
    public boolean isBeside(Enclosure other) {
        return Objects.equals(parent, other.parent);
    }

    int depth() {
        return depth;
    }
}
