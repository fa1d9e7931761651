package dev.stackc.compiler.incremental;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import java.nio.file.Path;
import java.util.Set;

/** A target's compilation with stand-ins, and the compiler that made it and that still sees the files as they were. */
public record Checked(Compiler compiler, Compilation compilation) {
    public String name() {
        return compilation.target().name();
    }

    /** Whether the target read the file, or looked for it. */
    public boolean reads(Path file) {
        Set<Path> read = compilation.filesRead().files();
        return read.contains(file) || read.contains(Buffers.identity(file));
    }
}
