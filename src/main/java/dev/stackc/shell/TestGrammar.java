package dev.stackc.shell;

import java.util.List;

/** Bash's {@code [[ ]]}, in which brackets and comparisons are not what they are elsewhere. */
final class TestGrammar {
    private static final List<String> COMPARISONS =
            List.of("=", "==", "!=", "=~", "-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-nt", "-ot", "-ef");
    private static final String UNARY_LETTERS = "abcdefghknoprstuvwxzGLNORS";

    private final ScriptCursor cursor;
    private final WordGrammar words;
    private final CommandGrammar commands;

    TestGrammar(ScriptCursor cursor, WordGrammar words, CommandGrammar commands) {
        this.cursor = cursor;
        this.words = words;
        this.commands = commands;
    }

    /** From after the opening brackets, which stand at {@code start}. */
    void read(int start) {
        cursor.remark(Remark.Topic.BASH_ONLY, start, cursor.at, "[[ ]]");
        expression();
        if (!cursor.takeKeyword("]]")) {
            throw cursor.unclosed(start, "[[", "]]");
        }
    }

    private void expression() {
        do {
            term();
        } while (cursor.takeOperator("&&") || cursor.takeOperator("||"));
    }

    private void term() {
        do {
            commands.lineEnds();
        } while (cursor.takeKeyword("!"));
        String first = cursor.keyword();
        if (cursor.takeOperator("(")) {
            cursor.descend();
            expression();
            cursor.ascend();
            if (!cursor.takeOperator(")")) {
                throw cursor.unexpected("\")\"");
            }
        } else if (first.length() == 2 && first.charAt(0) == '-' && UNARY_LETTERS.indexOf(first.charAt(1)) >= 0) {
            cursor.takeKeyword(first);
            operand(WordGrammar.Place.ARGUMENT);
        } else {
            operand(WordGrammar.Place.ARGUMENT);
            String comparison = cursor.keyword();
            if (COMPARISONS.contains(comparison)) {
                cursor.takeKeyword(comparison);
                operand(
                        comparison.equals("=~")
                                ? WordGrammar.Place.REGULAR_EXPRESSION
                                : comparison.endsWith("=") ? WordGrammar.Place.PATTERN : WordGrammar.Place.ARGUMENT);
            } else if (cursor.takeOperator("<") || cursor.takeOperator(">")) {
                operand(WordGrammar.Place.ARGUMENT);
            } else {
                return;
            }
        }
        commands.lineEnds();
    }

    private void operand(WordGrammar.Place place) {
        boolean word = cursor.atWord()
                || (place == WordGrammar.Place.REGULAR_EXPRESSION && (cursor.peek() == '(' || cursor.peek() == '|'));
        if (!word || cursor.keyword().equals("]]")) {
            throw cursor.unexpected("an operand");
        }
        words.word(place);
    }
}
