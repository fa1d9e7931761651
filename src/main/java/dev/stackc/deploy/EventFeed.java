package dev.stackc.deploy;

import java.util.List;

/** Follows the events of one stack and its nested stacks. */
public interface EventFeed {
    /** The events since the last call, oldest first. */
    List<StatusEvent> next();
}
