package dev.stackc.playbook.state;

import dev.stackc.source.FileOverlay;
import dev.stackc.source.FileStore;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Undefined;
import dev.stackc.vars.Secrets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files and folders that a run has made on one machine. Nothing of it is on any disk. */
public final class HostFiles implements FileOverlay {
    private static final Item FOLDER = new Item(FileStore.Entry.FOLDER, null, null, null, false);
    private static final Item REMOVED = new Item(FileStore.Entry.ABSENT, null, null, null, false);

    private final Map<Path, Item> items = new HashMap<>();
    private final Set<Path> removed = new HashSet<>();
    private final Map<String, Integer> temporaryNames = new HashMap<>();
    private final List<Path> temporary = new ArrayList<>();
    private final @Nullable HostFiles controller;
    private final Secrets secrets;

    /**
     * What is at a path.
     *
     * @param unknown why a file has no text
     */
    public record Item(
            FileStore.Entry entry,
            @Nullable SourceFile text,
            @Nullable Undefined unknown,
            @Nullable Integer mode,
            boolean secret) {
        public static Item unknown(Undefined cause) {
            return new Item(FileStore.Entry.FILE, null, cause, null, false);
        }
    }

    /** A host also sees what any host wrote on the controller, since its lookups run there. */
    HostFiles(@Nullable HostFiles controller, Secrets secrets) {
        this.controller = controller;
        this.secrets = secrets;
    }

    /** What this host's own tasks left at a path; null where they did not touch it. */
    public @Nullable Item own(Path path) {
        Item item = items.get(path);
        for (Path above = path; item == null && above != null && !removed.isEmpty(); above = above.getParent()) {
            item = removed.contains(above) ? REMOVED : null;
        }
        return item;
    }

    public @Nullable Item item(Path path) {
        Item item = own(path);
        return item != null || controller == null ? item : controller.own(path);
    }

    public List<Path> ownAtOrBelow(Path path) {
        return FOLDER.equals(items.get(path))
                ? items.keySet().stream().filter(each -> each.startsWith(path)).toList()
                : List.of(path);
    }

    public void put(Path path, Item item, boolean onController) {
        items.put(path, item);
        Path above = path.getParent();
        while (above != null && !FOLDER.equals(items.put(above, FOLDER))) {
            above = above.getParent();
        }
        if (onController && controller != null) {
            controller.put(path, item, false);
        }
    }

    public void addFolder(Path path, boolean onController) {
        put(path, FOLDER, onController);
    }

    public void remove(Path path, boolean onController) {
        if (FOLDER.equals(items.remove(path))) {
            items.keySet().removeIf(each -> each.startsWith(path));
        }
        removed.add(path);
        if (onController && controller != null) {
            controller.remove(path, false);
        }
    }

    /** A module that we do not run may have made again what was removed. */
    public void forgetRemovals() {
        removed.clear();
    }

    /** How many temporary files have had this name, this one included. */
    public int countTemporary(String name) {
        return temporaryNames.merge(name, 1, Integer::sum);
    }

    public void markTemporary(Path path) {
        temporary.add(path);
    }

    public boolean isTemporary(Path path) {
        return temporary.stream().anyMatch(path::startsWith);
    }

    @Override
    public FileStore.@Nullable Entry entry(Path path) {
        Item item = item(path);
        return item == null ? null : item.entry();
    }

    @Override
    public SourceFile read(Path path) {
        Item item = Objects.requireNonNull(item(path));
        if (item.unknown() != null) {
            throw item.unknown().fail();
        }
        if (item.text() == null) {
            throw FileUnreadable.RULE.fault(
                    "cannot read " + path + (item.equals(FOLDER) ? ": it is a folder" : ": the play has removed it"));
        }
        if (item.secret()) {
            secrets.markRead();
        }
        return item.text();
    }

    @Override
    public Collection<String> names(Path folder) {
        List<String> names = controller == null ? new ArrayList<>() : new ArrayList<>(controller.names(folder));
        for (Path path : items.keySet()) {
            if (folder.equals(path.getParent())) {
                names.add(String.valueOf(path.getFileName()));
            }
        }
        return names;
    }
}
