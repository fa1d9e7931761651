package dev.stackc.shell;

import org.jspecify.annotations.Nullable;

/** What starts with a dollar sign or a backquote. */
final class ExpansionGrammar {
    private final ScriptCursor cursor;
    private final WordGrammar words;
    private final CommandGrammar commands;

    ExpansionGrammar(ScriptCursor cursor, WordGrammar words, CommandGrammar commands) {
        this.cursor = cursor;
        this.words = words;
        this.commands = commands;
    }

    /** Returns true for a dollar sign that stands for itself, which it adds to the value. */
    boolean read(StringBuilder value, boolean quoted) {
        char next = cursor.peek(1);
        cursor.descend();
        boolean literal = false;
        if (cursor.peek() == '`') {
            backquoted();
        } else if (cursor.has("$((")) {
            arithmetic();
        } else if (next == '(') {
            substitution("$(");
        } else if (next == '{') {
            parameter(quoted);
        } else if (next == '[' && cursor.bash && !quoted) {
            cursor.bashOnly(2, "$[ ]");
            words.nested("$[", '[', ']');
        } else if (next == '\'' && cursor.bash && !quoted) {
            escapedString();
        } else if (next == '$') {
            cursor.remark(Remark.Topic.PROCESS_ID, cursor.at, cursor.at + 2, "");
            cursor.at += 2;
        } else {
            cursor.at++;
            literal = !variable() && "#?@*!-0123456789".indexOf(next) < 0;
            value.append('$');
        }
        cursor.ascend();
        return literal;
    }

    private boolean variable() {
        int start = cursor.at;
        cursor.at += cursor.nameLength();
        if (cursor.at > start) {
            cursor.remark(Remark.Topic.VARIABLE, start, cursor.at, cursor.text.substring(start, cursor.at));
        }
        return cursor.at > start;
    }

    void substitution(String opener) {
        int start = cursor.at;
        cursor.at += opener.length();
        commands.substituted(start, opener);
    }

    private void backquoted() {
        int start = cursor.at++;
        boolean escapes = false;
        while (cursor.peek() != '`') {
            if (cursor.atEnd()) {
                throw WordGrammar.openQuote(start);
            }
            escapes |= cursor.peek() == '\\';
            cursor.at += cursor.peek() == '\\' ? 2 : 1;
        }
        int stop = cursor.at;
        // With escapes the command is another text than the one written here.
        if (!escapes) {
            cursor.at = start + 1;
            words.within(stop, commands::backquoted);
        }
        cursor.at = stop + 1;
    }

    /** Bash only matches the brackets, since this may yet turn out to be a command that starts with a subshell. */
    private void arithmetic() {
        if (cursor.bash) {
            words.nested("$(", '(', ')');
            return;
        }
        int start = cursor.at;
        cursor.at += 3;
        StringBuilder unused = new StringBuilder();
        for (int level = 0; level > 0 || !cursor.has("))"); ) {
            if (cursor.atEnd()) {
                throw cursor.unclosed(start, "$((", "))");
            }
            level += cursor.peek() == '(' ? 1 : cursor.peek() == ')' && level > 0 ? -1 : 0;
            words.part(unused, true);
        }
        cursor.at += 2;
    }

    private void escapedString() {
        int start = cursor.at + 1;
        cursor.bashOnly(2, "$'...'");
        cursor.at += 2;
        while (cursor.peek() != '\'') {
            if (cursor.atEnd()) {
                throw WordGrammar.openQuote(start);
            }
            cursor.at += cursor.peek() == '\\' ? 2 : 1;
        }
        cursor.at++;
    }

    private void parameter(boolean quoted) {
        int start = cursor.at;
        cursor.at += 2;
        boolean indirect = cursor.peek() == '!' && ScriptCursor.isNamePart(cursor.peek(1));
        cursor.at += indirect || (cursor.peek() == '#' && ScriptCursor.isNamePart(cursor.peek(1))) ? 1 : 0;
        boolean named = variable();
        while (!named && Character.isDigit(cursor.peek())) {
            cursor.at++;
        }
        cursor.at += cursor.at == start + 2 && "@*".indexOf(cursor.peek()) >= 0 ? 1 : 0;
        String feature = indirect ? "${!name}" : cursor.at > start + 2 ? operatorOfBash() : null;
        if (feature != null) {
            cursor.remark(Remark.Topic.BASH_ONLY, start, cursor.at + 1, feature);
        }
        // Within double quotes, dash honours single ones only in a pattern.
        boolean plainApostrophes = quoted && !cursor.bash && cursor.peek() != '#' && cursor.peek() != '%';
        StringBuilder unused = new StringBuilder();
        while (cursor.peek() != '}') {
            if (cursor.atEnd()) {
                throw cursor.unclosed(start, "${", "}");
            }
            words.part(unused, plainApostrophes && cursor.peek() != '"');
        }
        cursor.at++;
    }

    private @Nullable String operatorOfBash() {
        return switch (cursor.peek()) {
            case '[' -> "an array";
            case '/' -> "${name/old/new}";
            case '^', ',' -> "changing a value's case";
            case '@' -> "${name@operator}";
            case ':' -> "-=?+:".indexOf(cursor.peek(1)) < 0 ? "${name:offset}" : null;
            default -> null;
        };
    }
}
