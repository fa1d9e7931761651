package dev.stackc.project;

import dev.stackc.document.ScalarNode;
import java.util.List;

/** A name, and the variable files that it lays over its stack's. */
public record Environment(String name, List<ScalarNode> vars) {}
