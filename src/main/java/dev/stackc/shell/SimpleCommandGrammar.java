package dev.stackc.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Assignments, words and redirections; and the head of a function, which starts like them. */
final class SimpleCommandGrammar {
    /** Bash reads the arguments of these as it reads assignments. */
    private static final Set<String> DECLARING =
            Set.of("declare", "typeset", "local", "export", "readonly", "alias", "eval", "let");

    private final ScriptCursor cursor;
    private final WordGrammar words;
    private final CommandGrammar commands;

    SimpleCommandGrammar(ScriptCursor cursor, WordGrammar words, CommandGrammar commands) {
        this.cursor = cursor;
        this.words = words;
        this.commands = commands;
    }

    static boolean redirects(String operator) {
        return operator.startsWith("<") || operator.startsWith(">") || operator.startsWith("&>");
    }

    void read(boolean unconditional) {
        List<ShellWord> found = new ArrayList<>();
        boolean prefixed = false;
        while (true) {
            if (redirection()) {
                prefixed = true;
            } else if (!cursor.atWord()) {
                break;
            } else {
                int start = cursor.at;
                boolean assigns = (found.isEmpty() || declares(found.get(0))) && assignment(found.isEmpty());
                ShellWord rest = words.word(WordGrammar.Place.ARGUMENT);
                if (assigns && found.isEmpty()) {
                    prefixed = true;
                } else {
                    found.add(rest.start() == start ? rest : new ShellWord(start, rest.end(), null));
                }
            }
        }
        if (found.size() == 1 && !prefixed && cursor.operator().equals("(")) {
            function(found.get(0));
        } else if (!found.isEmpty()) {
            cursor.commands.add(new SimpleCommand(List.copyOf(found), unconditional));
        }
    }

    private static boolean declares(ShellWord name) {
        return name.literal() != null && DECLARING.contains(name.literal());
    }

    private void function(ShellWord name) {
        int bracket = cursor.at++;
        if (!cursor.takeOperator(")")) {
            throw new ScriptCursor.Refusal(bracket, bracket + 1, "unexpected \"(\"; quote it, if it is meant as text");
        }
        if (!cursor.bash && !cursor.text.substring(name.start(), name.end()).matches("[A-Za-z_]\\w*")) {
            throw new ScriptCursor.Refusal(
                    name.start(), name.end(), "a function's name may hold only letters, digits and _");
        }
        commands.functionBody();
    }

    /** Reads an assignment up to its plain value, or as much of another word as it takes to tell that it is none. */
    private boolean assignment(boolean beforeName) {
        int start = cursor.at;
        int name = cursor.nameLength();
        char after = cursor.peek(name);
        boolean indexed = cursor.bash && after == '[' && (beforeName || hasPlainIndex(name));
        if (name == 0 || !(indexed || after == '=' || (cursor.bash && after == '+' && cursor.peek(name + 1) == '='))) {
            return false;
        }
        cursor.at += name;
        if (indexed) {
            words.nested("[", '[', ']');
        }
        if (!cursor.has("=") && !cursor.has("+=")) {
            return false;
        }
        cursor.remark(Remark.Topic.ASSIGNMENT, start, start + name, cursor.text.substring(start, start + name));
        cursor.at += cursor.has("=") ? 1 : 2;
        boolean array = cursor.bash && cursor.peek() == '(';
        if (array || after != '=') {
            cursor.remark(Remark.Topic.BASH_ONLY, start, cursor.at, array || indexed ? "an array" : "+=");
        }
        if (array) {
            array();
        }
        return true;
    }

    private boolean hasPlainIndex(int name) {
        int ahead = name + 1;
        while (ScriptCursor.isNamePart(cursor.peek(ahead))) {
            ahead++;
        }
        return cursor.peek(ahead) == ']';
    }

    private void array() {
        int start = cursor.at++;
        commands.lineEnds();
        while (!cursor.takeOperator(")")) {
            if (!cursor.atWord()) {
                throw cursor.atEnd() ? cursor.unclosed(start, "(", ")") : cursor.unexpected("");
            }
            if (cursor.peek() == '[') {
                words.nested("[", '[', ']');
            }
            words.word(WordGrammar.Place.ARGUMENT);
            commands.lineEnds();
        }
    }

    /** Reads one, if one comes next. */
    boolean redirection() {
        cursor.skipBlanks();
        int start = cursor.at;
        cursor.at += descriptorLength();
        String operator = cursor.operator();
        if (!redirects(operator)) {
            cursor.at = start;
            return false;
        }
        if (operator.startsWith("&") || operator.equals("<<<") || cursor.text.charAt(start) == '{') {
            cursor.bashOnly(
                    operator.length(), cursor.at > start && !operator.equals("<<<") ? "{name}" + operator : operator);
        }
        cursor.at += operator.length();
        cursor.skipBlanks();
        boolean duplicates = operator.equals(">&") || operator.equals("<&");
        if (descriptorLength() > 0 && !(duplicates && cursor.bash)) {
            throw cursor.unexpected("a file's name");
        }
        boolean document = operator.equals("<<") || operator.equals("<<-");
        ShellWord target = words.required(document ? "the here-document's end word" : "a file's name");
        String literal = target.literal();
        if (document) {
            commands.hereDocuments().announce(start, target, operator.equals("<<-"));
        } else if (literal != null && duplicates && !literal.matches("\\d|-")) {
            cursor.remark(Remark.Topic.BASH_ONLY, start, target.end(), operator + " with more than one digit after it");
        } else if (cursor.text.startsWith("/dev/tcp/", target.start())) {
            cursor.remark(Remark.Topic.BASH_ONLY, target.start(), target.start() + "/dev/tcp".length(), "/dev/tcp");
        }
        return true;
    }

    /** The length of the {@code 2} of {@code 2>}, or of bash's {@code {name}>}; 0 before anything else. */
    private int descriptorLength() {
        boolean named = cursor.bash && cursor.peek() == '{';
        int length = named ? 1 : 0;
        while (named ? ScriptCursor.isNamePart(cursor.peek(length)) : Character.isDigit(cursor.peek(length))) {
            length++;
        }
        if (named && (length == 1 || cursor.peek(length++) != '}')) {
            return 0;
        }
        boolean redirected = cursor.peek(length) == '<' || cursor.peek(length) == '>';
        return redirected && (cursor.bash ? cursor.peek(length + 1) != '(' : length == 1) ? length : 0;
    }
}
