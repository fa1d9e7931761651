package dev.stackc.cli.report;

/** Colours text where that is wanted, and keeps users' text from steering the terminal. */
public record Paint(boolean enabled) {
    public String red(String text) {
        return with("1;31", text);
    }

    public String green(String text) {
        return with("32", text);
    }

    public String yellow(String text) {
        return with("1;33", text);
    }

    public String blue(String text) {
        return with("34", text);
    }

    public String bold(String text) {
        return with("1", text);
    }

    private String with(String code, String text) {
        return enabled ? "\033[" + code + "m" + text + "\033[0m" : text;
    }

    /** A unified diff, with its added and removed lines coloured. */
    public String diff(String diff) {
        StringBuilder painted = new StringBuilder();
        for (String line : diff.split("\n", -1)) {
            String safe = printable(line);
            painted.append(line.startsWith("+") ? green(safe) : line.startsWith("-") ? with("31", safe) : safe)
                    .append('\n');
        }
        return painted.substring(0, painted.length() - 1);
    }

    /** One line of users' text, with each control character but the tab shown as its one-character symbol. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            safe.append(
                    c < ' ' && c != '\t' ? (char) (0x2400 + c) : (c >= 0x7F && c < 0xA0) || reorders ? '\uFFFD' : c);
        }
        return safe.toString();
    }
}
