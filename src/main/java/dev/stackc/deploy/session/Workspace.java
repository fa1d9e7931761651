package dev.stackc.deploy.session;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Redactor;

/**
 * A project, and the clouds that one command reaches.
 *
 * @param redactor the last step before any message is shown, which is told the secrets of every target
 */
public record Workspace(Compiler compiler, Clouds clouds, Redactor redactor) {}
