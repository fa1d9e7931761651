package dev.stackc.check.plain;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.check.plain.rule.IniDuplicateKey;
import dev.stackc.check.plain.rule.IniSyntax;
import dev.stackc.document.IniDocument;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.List;

/** Checks only what every INI dialect agrees on. A word alone on its line is a flag in some, so it passes. */
public final class IniValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        IniDocument document = IniDocument.parse(file);
        for (Span line : document.stray()) {
            if (!line.text().matches("[\\w./-]+|!\\w+ .*")) {
                context.reporter().report(IniSyntax.RULE, line, describeStray(line));
            }
        }
        for (IniDocument.Entry repeat : document.repeats()) {
            if (!addsToList(repeat)) {
                context.reporter().report(IniDuplicateKey.RULE, repeat.key(), describeRepeat(repeat));
            }
        }
    }

    /** PHP and uWSGI build lists by repeating a key. */
    private static boolean addsToList(IniDocument.Entry repeat) {
        String key = repeat.key().text();
        return key.endsWith("[]")
                || key.equals("extension")
                || key.equals("zend_extension")
                || repeat.section().equals("uwsgi");
    }

    static String describeStray(Span line) {
        return line.text().startsWith("[")
                ? "a section's header must be a name between [ and ]"
                : "expected key = value, or a [section]";
    }

    static String describeRepeat(IniDocument.Entry repeat) {
        return "\"" + repeat.key().text() + "\" is set twice"
                + (repeat.section().isEmpty() ? "" : " in [" + repeat.section() + "]");
    }

    @Override
    public List<Rule> rules() {
        return List.of(IniSyntax.RULE, IniDuplicateKey.RULE);
    }
}
