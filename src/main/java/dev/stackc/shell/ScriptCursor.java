package dev.stackc.shell;

import dev.stackc.source.Limit;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.List;

/** The place that the parser has reached in a script, with what it has found so far. */
final class ScriptCursor {
    static final char END = '\0';

    private static final List<String> OPERATORS = List.of(
            "&&", "||", ";;", "<<-", "<<", ">>", "<&", ">&", "<>", ">|", "&", "|", ";", "<", ">", "(", ")", "\n");
    private static final List<String> BASH_OPERATORS = List.of(";;&", ";&", "|&", "&>>", "&>", "<<<");
    private static final int LONGEST_KEYWORD = "function".length();

    final String text;
    final boolean bash;
    final List<SimpleCommand> commands = new ArrayList<>();
    final List<Remark> remarks = new ArrayList<>();
    int at;

    /** Short of the text's end while a here-document or a backquoted command is read. */
    int end;

    private int depth;
    private int words;

    /** A syntax error, which ends the parse as it ends the shell. */
    static final class Refusal extends RuntimeException {
        final transient Remark remark;

        Refusal(int start, int end, String message) {
            super(message, null, false, false);
            remark = new Remark(Remark.Topic.SYNTAX_ERROR, start, end, message);
        }
    }

    ScriptCursor(String text, Shell shell) {
        this.text = text;
        this.bash = shell == Shell.BASH;
        this.end = text.length();
    }

    boolean atEnd() {
        return at >= end;
    }

    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return at + ahead < end ? text.charAt(at + ahead) : END;
    }

    boolean has(String expected) {
        return at + expected.length() <= end && text.startsWith(expected, at);
    }

    /** Passes over the next occurrence of a character; false where there is none. */
    boolean skipPast(char wanted) {
        while (at < end) {
            if (text.charAt(at++) == wanted) {
                return true;
            }
        }
        return false;
    }

    /** Passes over blanks, continued line ends and a comment. */
    void skipBlanks() {
        while (peek() == ' ' || peek() == '\t' || has("\\\n")) {
            at += peek() == '\\' ? 2 : 1;
        }
        if (peek() == '#' && skipPast('\n')) {
            at--;
        }
    }

    /** The operator that comes next, after blanks; empty before a word and at the end. */
    String operator() {
        skipBlanks();
        if (atEnd() || !endsWord(peek()) || atProcessSubstitution()) {
            return "";
        }
        for (String operator : bash ? BASH_OPERATORS : List.<String>of()) {
            if (has(operator)) {
                return operator;
            }
        }
        for (String operator : OPERATORS) {
            if (has(operator)) {
                return operator;
            }
        }
        return "";
    }

    boolean atProcessSubstitution() {
        return bash && (has("<(") || has(">("));
    }

    boolean atWord() {
        return operator().isEmpty() && !atEnd();
    }

    /** The next word as it is written, if it is short enough to be a keyword. */
    String keyword() {
        skipBlanks();
        int length = 0;
        while (length <= LONGEST_KEYWORD && at + length < end && !endsWord(peek(length))) {
            if (peek(length) == '\\' && peek(length + 1) == '\n' && endsWord(peek(length + 2))) {
                break;
            }
            length++;
        }
        return text.substring(at, at + length);
    }

    boolean takeKeyword(String keyword) {
        boolean found = keyword().equals(keyword);
        at += found ? keyword.length() : 0;
        return found;
    }

    boolean takeOperator(String operator) {
        boolean found = operator().equals(operator);
        at += found ? operator.length() : 0;
        return found;
    }

    static boolean endsWord(char c) {
        return " \t\n;&|<>()".indexOf(c) >= 0;
    }

    static boolean isNamePart(char c) {
        return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
    }

    /** The length of the variable's name that starts here; 0 where none does. */
    int nameLength() {
        int length = 0;
        while (isNamePart(peek(length)) && !Character.isDigit(peek())) {
            length++;
        }
        return length;
    }

    void remark(Remark.Topic topic, int start, int stop, String what) {
        remarks.add(new Remark(topic, start, Math.min(stop, end), what));
    }

    /** Of the next characters. */
    void bashOnly(int length, String feature) {
        remark(Remark.Topic.BASH_ONLY, at, at + length, feature);
    }

    /** Forgets what was found since the lists had these sizes, for text that is read again. */
    void forget(int commandCount, int remarkCount) {
        commands.subList(commandCount, commands.size()).clear();
        remarks.subList(remarkCount, remarks.size()).clear();
    }

    /** Each word stays in memory with its command. */
    void countWord() {
        Limit.ITEMS.check(++words);
    }

    void descend() {
        Limit.NESTING.check(++depth);
    }

    void ascend() {
        depth--;
    }

    int depth() {
        return depth;
    }

    /** After a refusal that does not end the parse. */
    void returnTo(int outerDepth) {
        depth = outerDepth;
    }

    /** Refuses the token that comes next. */
    Refusal unexpected(String wanted) {
        String operator = operator();
        String suffix = wanted.isEmpty() ? "" : "; " + wanted + " must come here";
        if (atEnd() || operator.equals("\n")) {
            int last = Math.min(at, end);
            while (last > 1 && Character.isWhitespace(text.charAt(last - 1))) {
                last--;
            }
            return new Refusal(
                    Math.max(0, last - 1), last, "the " + (atEnd() ? "script" : "line") + " ends too soon" + suffix);
        }
        String token = operator.isEmpty() ? keyword() : operator;
        boolean quotable = token.length() <= LONGEST_KEYWORD && token.matches("[!-~]+");
        return new Refusal(
                at,
                at + Math.max(1, token.length()),
                "unexpected " + (quotable ? Wording.quote(token) : "word") + suffix);
    }

    Refusal unclosed(int start, String opener, String closer) {
        return new Refusal(start, start + opener.length(), "this " + opener + " is never closed with " + closer);
    }
}
