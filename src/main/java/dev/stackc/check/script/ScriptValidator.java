package dev.stackc.check.script;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.check.script.rule.ScriptBashism;
import dev.stackc.check.script.rule.ScriptDamaged;
import dev.stackc.check.script.rule.ScriptDoubleDollar;
import dev.stackc.check.script.rule.ScriptFusedLines;
import dev.stackc.check.script.rule.ScriptHereDocument;
import dev.stackc.check.script.rule.ScriptInterpreter;
import dev.stackc.check.script.rule.ScriptSyntax;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks a script that is a file of its own. One for another interpreter than a shell has only its first line read. */
public final class ScriptValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        ScriptCheck.executable(file, context.reporter());
    }

    @Override
    public List<Rule> rules() {
        return List.of(
                ScriptInterpreter.RULE,
                ScriptSyntax.RULE,
                ScriptHereDocument.RULE,
                ScriptBashism.RULE,
                ScriptFusedLines.RULE,
                ScriptDoubleDollar.RULE,
                ScriptDamaged.RULE);
    }
}
