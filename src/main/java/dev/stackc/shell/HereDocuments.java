package dev.stackc.shell;

import java.util.ArrayList;
import java.util.List;

/** The here-documents that a line has announced, whose texts follow its end. */
final class HereDocuments {
    private static final int LONGEST_COMMAND = 200;

    private final ScriptCursor cursor;
    private final WordGrammar words;
    private final List<Announced> announced = new ArrayList<>();

    private record Announced(int start, int end, String endWord, boolean stripsTabs, boolean expands) {}

    HereDocuments(ScriptCursor cursor, WordGrammar words) {
        this.cursor = cursor;
        this.words = words;
    }

    void announce(int start, ShellWord word, boolean stripsTabs) {
        String written = cursor.text.substring(word.start(), word.end()).replace("\\\n", "");
        String unquoted = written.replaceAll("['\"\\\\]", "");
        String literal = word.literal();
        announced.add(new Announced(
                start, word.end(), literal != null ? literal : unquoted, stripsTabs, written.equals(unquoted)));
    }

    /** Takes over those that a substitution announced on its last line. */
    void adopt(HereDocuments inner) {
        announced.addAll(inner.announced);
    }

    /** Reads them all, from the start of a line. */
    void read(boolean inSubstitution) {
        List<Announced> due = List.copyOf(announced);
        announced.clear();
        for (Announced document : due) {
            int start = cursor.at;
            int stop = skipText(document, inSubstitution);
            if (document.expands()) {
                expansions(start, stop);
            } else if (!document.stripsTabs() && stop < cursor.at) {
                String before =
                        cursor.text.substring(Math.max(0, document.start() - LONGEST_COMMAND), document.start());
                cursor.remark(Remark.Topic.LITERAL_TEXT, start, stop, before.substring(before.lastIndexOf('\n') + 1));
            }
        }
    }

    /** Returns where the text stops, and leaves the cursor after the end word. */
    private int skipText(Announced document, boolean inSubstitution) {
        String endWord = document.endWord();
        boolean innerIsOpen = false;
        while (!cursor.atEnd()) {
            int start = cursor.at;
            while (document.stripsTabs() && cursor.peek() == '\t') {
                cursor.at++;
            }
            int first = cursor.at;
            String line = line(document.expands());
            if (line.equals(endWord)) {
                if (innerIsOpen) {
                    cursor.remark(Remark.Topic.SWALLOWING_HERE_DOCUMENT, document.start(), document.end(), endWord);
                }
                return start;
            }
            if (cursor.bash && inSubstitution && line.startsWith(endWord) && line.indexOf(')', endWord.length()) >= 0) {
                cursor.at = first + endWord.length();
                return start;
            }
            if (!endWord.isEmpty() && line.strip().equals(endWord)) {
                if (!innerIsOpen) {
                    cursor.remark(Remark.Topic.MISSED_END_WORD, first, first + line.length(), endWord);
                }
                innerIsOpen = false;
            }
            innerIsOpen |= announces(line, endWord);
        }
        cursor.remark(Remark.Topic.OPEN_HERE_DOCUMENT, document.start(), document.end(), endWord);
        return cursor.at;
    }

    private static boolean announces(String line, String endWord) {
        int operator = line.indexOf("<<");
        String rest = operator < 0 ? "" : line.substring(operator + 2).replaceFirst("^[-\\s'\"\\\\]*+", "");
        return !endWord.isEmpty()
                && !line.stripLeading().startsWith("#")
                && rest.startsWith(endWord)
                && (rest.length() == endWord.length() || !ScriptCursor.isNamePart(rest.charAt(endWord.length())));
    }

    private String line(boolean continues) {
        StringBuilder line = new StringBuilder();
        while (!cursor.atEnd()) {
            char c = cursor.text.charAt(cursor.at++);
            if (c == '\n') {
                break;
            }
            if (c != '\\' || !continues || cursor.atEnd()) {
                line.append(c);
            } else if (cursor.text.charAt(cursor.at++) != '\n') {
                line.append(c).append(cursor.peek(-1));
            }
        }
        return line.toString();
    }

    private void expansions(int start, int stop) {
        int after = cursor.at;
        cursor.at = start;
        words.within(stop, words::expandedText);
        cursor.at = after;
    }
}
