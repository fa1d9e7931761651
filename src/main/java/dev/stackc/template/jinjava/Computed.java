package dev.stackc.template.jinjava;

import java.util.function.BiFunction;
import jinjava.de.odysseus.el.tree.Bindings;
import jinjava.de.odysseus.el.tree.impl.ast.AstNode;
import jinjava.de.odysseus.el.tree.impl.ast.AstRightValue;
import jinjava.javax.el.ELContext;
import org.jspecify.annotations.Nullable;

/** A node of Jinjava's expression tree whose value we work out. */
final class Computed extends AstRightValue {
    private final @Nullable AstNode operand;
    private final BiFunction<Bindings, ELContext, @Nullable Object> body;

    Computed(@Nullable AstNode operand, BiFunction<Bindings, ELContext, @Nullable Object> body) {
        this.operand = operand;
        this.body = body;
    }

    @Override
    public @Nullable Object eval(Bindings bindings, ELContext context) {
        return body.apply(bindings, context);
    }

    @Override
    public void appendStructure(StringBuilder out, Bindings bindings) {
        out.append("...");
    }

    @Override
    public int getCardinality() {
        return operand == null ? 0 : 1;
    }

    @Override
    public @Nullable AstNode getChild(int index) {
        return operand;
    }
}
