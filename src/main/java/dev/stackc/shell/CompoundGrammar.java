package dev.stackc.shell;

import java.util.BitSet;
import java.util.List;

/** The commands that open with a keyword or a bracket, and hold others. */
final class CompoundGrammar {
    private final ScriptCursor cursor;
    private final WordGrammar words;
    private final CommandGrammar commands;

    /** The places where {@code ((} proved to be two subshells, so that nested ones are tried only once. */
    private final BitSet subshells = new BitSet();

    CompoundGrammar(ScriptCursor cursor, WordGrammar words, CommandGrammar commands) {
        this.cursor = cursor;
        this.words = words;
        this.commands = commands;
    }

    /** Reads one, if one comes next. */
    boolean read() {
        String opener = cursor.operator().equals("(") ? "(" : cursor.keyword();
        int start = cursor.at;
        if (opener.equals("(") && arithmetic()) {
            return true;
        }
        cursor.at += opener.length();
        switch (cursor.bash || !(opener.equals("[[") || opener.equals("select")) ? opener : "") {
            case "(" -> body(start, opener, ")", ")");
            case "{" -> body(start, opener, "}", "}");
            case "if" -> choice(start);
            case "while", "until" -> {
                body(start, opener, "done", "do");
                body(start, opener, "done", "done");
            }
            case "for", "select" -> loop(start, opener);
            case "case" -> cases(start);
            case "[[" -> new TestGrammar(cursor, words, commands).read(start);
            default -> {
                cursor.at = start;
                return false;
            }
        }
        return true;
    }

    /** Reads commands, and returns which of the given words came after them. */
    private String body(int start, String opener, String closer, String... followers) {
        boolean any = commands.list();
        if (cursor.atEnd()) {
            throw cursor.unclosed(start, opener, closer);
        }
        if (!any) {
            throw cursor.unexpected("a command");
        }
        for (String follower : followers) {
            if (follower.equals(")") ? cursor.takeOperator(follower) : cursor.takeKeyword(follower)) {
                return follower;
            }
        }
        throw misplaced(start, opener, followers[0]);
    }

    /** A keyword that is missing is the fault of the command that lacks it, though the shell notices further on. */
    private ScriptCursor.Refusal misplaced(int start, String opener, String wanted) {
        ScriptCursor.Refusal refusal = cursor.unexpected("");
        boolean closesAnother = cursor.operator().isEmpty()
                && List.of("fi", "done", "esac", "}", "else", "elif").contains(cursor.keyword());
        return closesAnother
                ? new ScriptCursor.Refusal(
                        start,
                        start + opener.length(),
                        "this " + opener + " has no " + wanted + " before the next " + cursor.keyword())
                : refusal;
    }

    private void choice(int start) {
        String next = "elif";
        while (next.equals("elif")) {
            body(start, "if", "fi", "then");
            next = body(start, "if", "fi", "fi", "elif", "else");
        }
        if (next.equals("else")) {
            body(start, "if", "fi", "fi");
        }
    }

    private boolean arithmetic() {
        int start = cursor.at;
        if (!cursor.bash || !cursor.has("((") || subshells.get(start)) {
            return false;
        }
        int commandCount = cursor.commands.size();
        int remarkCount = cursor.remarks.size();
        cursor.bashOnly(2, "(( ))");
        words.nested("((", '(', ')');
        if (cursor.peek() == ')') {
            cursor.at++;
            return true;
        }
        subshells.set(start);
        cursor.forget(commandCount, remarkCount);
        cursor.at = start;
        return false;
    }

    private void loop(int start, String opener) {
        if (opener.equals("select")) {
            cursor.remark(Remark.Topic.BASH_ONLY, start, cursor.at, opener);
        }
        cursor.skipBlanks();
        int head = cursor.at;
        if (opener.equals("for") && arithmetic()) {
            String expressions = cursor.text.substring(head, cursor.at);
            if (!expressions.contains("$(") && !expressions.contains("`") && expressions.split(";", -1).length != 3) {
                throw new ScriptCursor.Refusal(head, head + 2, "this for needs three expressions, parted by ;");
            }
            cursor.takeOperator(";");
        } else {
            loopWords();
        }
        commands.lineEnds();
        if (cursor.bash && cursor.takeKeyword("{")) {
            body(start, opener, "}", "}");
        } else if (cursor.takeKeyword("do")) {
            body(start, opener, "done", "done");
        } else {
            throw new ScriptCursor.Refusal(
                    start, start + opener.length(), "this " + opener + " has no do after its words");
        }
    }

    private void loopWords() {
        ShellWord name = words.required("a variable's name");
        String written = cursor.text.substring(name.start(), name.end());
        if (!cursor.bash && !written.matches("[A-Za-z_]\\w*")) {
            throw new ScriptCursor.Refusal(name.start(), name.end(), "this is no variable's name");
        }
        cursor.remark(Remark.Topic.ASSIGNMENT, name.start(), name.end(), written);
        if (cursor.takeOperator(";")) {
            return;
        }
        commands.lineEnds();
        if (cursor.takeKeyword("in")) {
            while (cursor.atWord()) {
                words.word(WordGrammar.Place.ARGUMENT);
            }
            cursor.takeOperator(";");
        }
    }

    private void cases(int start) {
        words.required("a word");
        commands.lineEnds();
        if (!cursor.takeKeyword("in")) {
            throw cursor.unexpected("\"in\"");
        }
        commands.lineEnds();
        while (!cursor.takeKeyword("esac")) {
            if (cursor.atEnd()) {
                throw cursor.unclosed(start, "case", "esac");
            }
            patterns(start);
            commands.list();
            String end = cursor.operator();
            if (end.equals(";&") || end.equals(";;&")) {
                cursor.bashOnly(end.length(), end);
            } else if (!end.equals(";;") && !cursor.atEnd() && !cursor.keyword().equals("esac")) {
                throw end.isEmpty() ? misplaced(start, "case", "esac") : cursor.unexpected("\";;\"");
            }
            cursor.at += end.length();
            commands.lineEnds();
        }
    }

    private void patterns(int start) {
        cursor.takeOperator("(");
        do {
            words.required("a pattern");
        } while (cursor.takeOperator("|"));
        if (!cursor.takeOperator(")")) {
            throw cursor.text.indexOf("esac", cursor.at) < 0
                    ? cursor.unclosed(start, "case", "esac")
                    : cursor.unexpected("the pattern's \")\"");
        }
    }
}
