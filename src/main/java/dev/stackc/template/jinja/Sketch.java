package dev.stackc.template.jinja;

import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;

/** What a template that is rendered elsewhere will look like, with a placeholder for every value. */
public final class Sketch {
    private static final int MOST_ARMS = 4;

    private final MappedText text = new MappedText();
    private final int arm;
    private boolean hasFurtherArms;

    private Sketch(int arm) {
        this.arm = arm;
    }

    /** One text with the first arm of every {@code if}, one with the second, and so on. Throws for a syntax error. */
    public static List<SourceFile> of(Span template) {
        List<Stmt> body = Parser.template(template, Syntax.DEFAULT, false).body();
        List<SourceFile> sketches = new ArrayList<>();
        for (int arm = 0; arm < MOST_ARMS; arm++) {
            Sketch sketch = new Sketch(arm);
            sketch.write(body);
            sketch.text.append("\n", Provenance.madeBy(template.file().span(template.end(), template.end())));
            sketches.add(sketch.text.toFile(template.file().name()));
            if (!sketch.hasFurtherArms) {
                break;
            }
        }
        return sketches;
    }

    private void write(List<Stmt> body) {
        for (Stmt statement : body) {
            if (statement instanceof Stmt.Text piece) {
                text.append(
                        piece.text().text(),
                        piece.verbatim() ? Provenance.copyOf(piece.span()) : Provenance.madeBy(piece.span()));
            } else if (statement instanceof Stmt.If choice) {
                hasFurtherArms |= arm + 1 < choice.arms().size();
                write(choice.arms().get(Math.min(arm, choice.arms().size() - 1)).body());
            } else if (statement instanceof Stmt.For loop) {
                write(loop.body().body());
            } else if (statement instanceof Stmt.With with) {
                write(with.body());
            } else if (prints(statement)) {
                text.append(Placeholder.UNKNOWN, Provenance.madeBy(statement.span()));
            }
        }
    }

    private static boolean prints(Stmt statement) {
        return statement instanceof Stmt.Capture capture
                ? capture.target() == null
                : !(statement instanceof Stmt.Assign
                        || statement instanceof Stmt.Macro
                        || statement instanceof Stmt.Import);
    }
}
