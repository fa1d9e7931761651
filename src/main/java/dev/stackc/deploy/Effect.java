package dev.stackc.deploy;

/**
 * What the cloud foresees for one resource, named by its address.
 *
 * @param retained whether the real thing is kept where the resource is replaced or deleted
 */
public record Effect(Action action, String resource, String type, boolean retained) {
    /** What happens to it. */
    public enum Action {
        ADD,
        UPDATE,
        MAY_REPLACE,
        REPLACE,
        DELETE
    }
}
