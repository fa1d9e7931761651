package dev.stackc.shell;

import java.util.Set;

/** Lists and pipelines: how commands are put together. */
final class CommandGrammar {
    private static final Set<String> CLOSERS = Set.of("then", "elif", "else", "fi", "do", "done", "esac", "}");

    private final ScriptCursor cursor;
    private final WordGrammar words;
    private final SimpleCommandGrammar simple;
    private final CompoundGrammar compound;
    private HereDocuments hereDocuments;
    private boolean inSubstitution;

    CommandGrammar(ScriptCursor cursor) {
        this.cursor = cursor;
        this.words = new WordGrammar(cursor, this);
        this.hereDocuments = new HereDocuments(cursor, words);
        this.simple = new SimpleCommandGrammar(cursor, words, this);
        this.compound = new CompoundGrammar(cursor, words, this);
    }

    void script() {
        list();
        if (!cursor.atEnd()) {
            throw cursor.unexpected("");
        }
        hereDocuments.read(false);
    }

    /** From after the opener of a substitution to after its closing bracket. */
    void substituted(int start, String opener) {
        HereDocuments outer = hereDocuments;
        boolean wasInSubstitution = inSubstitution;
        hereDocuments = new HereDocuments(cursor, words);
        inSubstitution = true;
        try {
            cursor.descend();
            list();
            if (!cursor.takeOperator(")")) {
                throw cursor.atEnd() ? cursor.unclosed(start, opener, ")") : cursor.unexpected("");
            }
            cursor.ascend();
            outer.adopt(hereDocuments);
        } finally {
            hereDocuments = outer;
            inSubstitution = wasInSubstitution;
        }
    }

    void backquoted() {
        HereDocuments outer = hereDocuments;
        hereDocuments = new HereDocuments(cursor, words);
        try {
            list();
        } finally {
            hereDocuments = outer;
        }
    }

    HereDocuments hereDocuments() {
        return hereDocuments;
    }

    /** Passes over line ends, and the here-documents that follow them; returns whether there was any. */
    boolean lineEnds() {
        boolean any = false;
        while (cursor.takeOperator("\n")) {
            hereDocuments.read(inSubstitution);
            any = true;
        }
        return any;
    }

    /** Reads commands up to whatever cannot start one; returns whether there was any. */
    boolean list() {
        boolean any = false;
        lineEnds();
        while (startsCommand()) {
            andOr();
            any = true;
            boolean separated = cursor.takeOperator(";") || cursor.takeOperator("&");
            if (!lineEnds() && !separated) {
                break;
            }
        }
        return any;
    }

    private boolean startsCommand() {
        String operator = cursor.operator();
        if (!operator.isEmpty()) {
            return operator.equals("(") || SimpleCommandGrammar.redirects(operator);
        }
        String keyword = cursor.keyword();
        return !cursor.atEnd()
                && !CLOSERS.contains(keyword)
                && !keyword.equals("in")
                && !(cursor.bash && keyword.equals("]]"));
    }

    private void andOr() {
        pipeline(cursor.depth() == 0);
        while (cursor.takeOperator("&&") || cursor.takeOperator("||")) {
            lineEnds();
            pipeline(false);
        }
    }

    private void pipeline(boolean unconditional) {
        boolean prefixed = false;
        while ((cursor.bash || !prefixed) && (cursor.takeKeyword("!") || timed())) {
            prefixed = true;
        }
        String next = cursor.operator();
        if (prefixed && cursor.bash && (cursor.atEnd() || next.equals(";") || next.equals("\n"))) {
            return;
        }
        command(unconditional);
        for (String pipe = cursor.operator(); pipe.equals("|") || pipe.equals("|&"); pipe = cursor.operator()) {
            if (pipe.equals("|&")) {
                cursor.bashOnly(2, "|&");
            }
            cursor.at += pipe.length();
            lineEnds();
            command(false);
        }
    }

    private boolean timed() {
        if (!cursor.bash || !cursor.takeKeyword("time")) {
            return false;
        }
        cursor.takeKeyword("-p");
        cursor.takeKeyword("--");
        return true;
    }

    private void command(boolean unconditional) {
        if (!startsCommand() || cursor.keyword().equals("!")) {
            throw cursor.unexpected("a command");
        }
        if (cursor.bash && cursor.keyword().equals("function")) {
            cursor.bashOnly("function".length(), "the keyword function");
            cursor.takeKeyword("function");
            words.required("the function's name");
            int afterName = cursor.at;
            if (!cursor.takeOperator("(") || !cursor.takeOperator(")")) {
                cursor.at = afterName;
            }
            functionBody();
        } else if (cursor.bash && cursor.keyword().equals("coproc")) {
            coprocess();
        } else if (!compoundCommand()) {
            simple.read(unconditional);
        }
    }

    private void coprocess() {
        cursor.bashOnly("coproc".length(), "coproc");
        cursor.takeKeyword("coproc");
        if (compoundCommand()) {
            return;
        }
        if (!startsCommand()) {
            throw cursor.unexpected("a command");
        }
        int start = cursor.at;
        cursor.at += cursor.nameLength();
        if (!ScriptCursor.endsWord(cursor.peek()) || !compoundCommand()) {
            cursor.at = start;
            simple.read(false);
        }
    }

    private boolean compoundCommand() {
        cursor.descend();
        boolean found = compound.read();
        cursor.ascend();
        boolean redirected = found;
        while (redirected) {
            redirected = simple.redirection();
        }
        return found;
    }

    void functionBody() {
        lineEnds();
        if (!cursor.bash) {
            cursor.descend();
            command(false);
            cursor.ascend();
        } else if (!compoundCommand()) {
            throw cursor.unexpected("the function's body in { }");
        }
    }
}
