package dev.stackc.playbook.state;

import dev.stackc.document.MapNode;

/**
 * A task that submits a stack.
 *
 * @param template the name of an output
 * @param deploy its arguments as the keys of {@code deploy:}; they are templates over the view's variables
 */
public record SubmittedStack(String template, String name, MapNode deploy, TaskView view) {}
