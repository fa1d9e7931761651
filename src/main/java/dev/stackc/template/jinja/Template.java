package dev.stackc.template.jinja;

import dev.stackc.source.SourceFile;
import java.util.List;
import java.util.Map;

/**
 * A parsed template. Immutable, and shared between targets.
 *
 * @param required the filters and tests that must exist even if never reached: those outside any condition
 */
record Template(
        SourceFile file, Syntax syntax, List<Stmt> body, Map<String, Stmt.Block> blocks, List<Expr.Applied> required) {}
