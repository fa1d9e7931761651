package dev.stackc.deploy;

import java.util.List;

/**
 * What a deletion that has failed before may leave behind, outside any stack.
 *
 * @param named these resources
 * @param any whichever cannot be deleted
 */
public record Orphans(List<String> named, boolean any) {
    public static final Orphans NONE = new Orphans(List.of(), false);
}
