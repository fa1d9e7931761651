package dev.stackc.deploy;

/** What the cloud foresees for one resource, named by its path through nested stacks as in a diff. */
public record Effect(Action action, String resource, String type) {
    /** What happens to it. */
    public enum Action {
        ADD,
        UPDATE,
        MAY_REPLACE,
        REPLACE,
        DELETE
    }
}
