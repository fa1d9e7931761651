package dev.stackc.deploy;

import java.util.List;

/**
 * A change of status.
 *
 * @param path the names of the resources that lead to this one, through nested stacks; empty for the stack itself
 */
public record StatusEvent(List<String> path, String status, String reason) {
    public String resource() {
        return String.join("/", path);
    }
}
