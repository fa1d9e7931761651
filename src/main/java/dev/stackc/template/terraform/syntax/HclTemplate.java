package dev.stackc.template.terraform.syntax;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import java.util.List;

/**
 * A parsed template file.
 *
 * @param faults its syntax errors; with any, {@code content} is incomplete
 * @param variables every use of a variable that no {@code for} binds, in the tags that parsed
 */
public record HclTemplate(HclExpr.Interpolated content, List<Diagnostic> faults, List<HclExpr.Reference> variables) {
    public static HclTemplate parse(SourceFile file) {
        return new ExpressionReader(new Tokenizer(file)).templates().file();
    }

    /** The attributes of a file such as {@code .tfvars}, in their order. */
    public static List<HclExpr.Pair> parseAttributes(SourceFile file) {
        return new ExpressionReader(new Tokenizer(file)).attributes();
    }
}
