package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.rule.TemplateSyntax;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The delimiters and whitespace rules of one template: Ansible's defaults, changed by a {@code #jinja2:} header. */
final class Syntax {
    static final String HEADER = "#jinja2:";
    static final Syntax DEFAULT = new Syntax(Map.of(
            "block_start_string", Str.of("{%"),
            "block_end_string", Str.of("%}"),
            "variable_start_string", Str.of("{{"),
            "variable_end_string", Str.of("}}"),
            "comment_start_string", Str.of("{#"),
            "comment_end_string", Str.of("#}"),
            "newline_sequence", Str.of("\n")));

    private static final List<String> FLAGS = List.of("trim_blocks", "lstrip_blocks", "keep_trailing_newline");
    private static final List<String> PREFIXES = List.of("line_statement_prefix", "line_comment_prefix");

    final String blockStart;
    final String blockEnd;
    final String variableStart;
    final String variableEnd;
    final String commentStart;
    final String commentEnd;
    final String lineStatement;
    final String lineComment;
    final String newline;
    final boolean trimBlocks;
    final boolean lstripBlocks;
    final boolean keepTrailingNewline;
    private final Map<String, Value> settings;

    private Syntax(Map<String, Value> settings) {
        this.settings = settings;
        blockStart = text("block_start_string");
        blockEnd = text("block_end_string");
        variableStart = text("variable_start_string");
        variableEnd = text("variable_end_string");
        commentStart = text("comment_start_string");
        commentEnd = text("comment_end_string");
        lineStatement = text("line_statement_prefix");
        lineComment = text("line_comment_prefix");
        newline = text("newline_sequence");
        trimBlocks = settings.getOrDefault("trim_blocks", Bool.TRUE).truthy();
        lstripBlocks = settings.getOrDefault("lstrip_blocks", Bool.FALSE).truthy();
        keepTrailingNewline =
                settings.getOrDefault("keep_trailing_newline", Bool.FALSE).truthy();
    }

    private String text(String key) {
        return settings.get(key) instanceof Str string ? string.text() : "";
    }

    /** Whether a text holds anything to render. Ansible returns any other untouched, line ends included. */
    boolean appearsIn(String text) {
        return text.startsWith(HEADER)
                || text.contains(variableStart)
                || text.contains(blockStart)
                || text.contains(commentStart);
    }

    boolean changesOnlyTrimming() {
        Map<String, Value> others = new HashMap<>(settings);
        others.remove("trim_blocks");
        others.remove("lstrip_blocks");
        return others.equals(DEFAULT.settings);
    }

    /** With the settings of a header line, which must start with {@link #HEADER}. */
    Syntax withHeader(Span line) {
        Dict overrides = new Dict();
        int start = line.start() + HEADER.length();
        for (String pair : line.text().substring(HEADER.length()).split(",", -1)) {
            int colon = pair.indexOf(':');
            if (colon < 0) {
                throw new Fault(TemplateSyntax.RULE, line, "the header needs pairs such as lstrip_blocks: True");
            }
            Span written = line.file().span(start + colon + 1, start + pair.length());
            if (!(Parser.expression(written, false) instanceof Expr.Literal literal)) {
                throw new Fault(
                        TemplateSyntax.RULE, written, "a header's value is True, False, None or a quoted string");
            }
            overrides.put(pair.substring(0, colon).strip(), literal.value());
            start += pair.length() + 1;
        }
        try {
            return with(overrides);
        } catch (Fault fault) {
            throw fault.orAt(line);
        }
    }

    Syntax with(Dict overrides) {
        if (overrides.size() == 0) {
            return this;
        }
        Map<String, Value> changed = new HashMap<>(settings);
        for (Map.Entry<Value, Value> override : overrides.entries()) {
            changed.put(override.getKey().str(), checked(override.getKey().str(), override.getValue()));
        }
        Syntax syntax = new Syntax(changed);
        if (new HashSet<>(List.of(syntax.blockStart, syntax.variableStart, syntax.commentStart)).size() < 3) {
            throw invalid("blocks, variables and comments must start differently");
        }
        if (!List.of("\n", "\r", "\r\n").contains(syntax.newline)) {
            throw invalid("newline_sequence must be \\n, \\r or \\r\\n");
        }
        return syntax;
    }

    private static Value checked(String key, Value value) {
        if (FLAGS.contains(key)) {
            if (!value.str().equalsIgnoreCase("true") && !value.str().equalsIgnoreCase("false")) {
                throw invalid(key + " must be True or False");
            }
            return Bool.of(value.str().equalsIgnoreCase("true"));
        }
        if (!PREFIXES.contains(key) && !DEFAULT.settings.containsKey(key)) {
            List<String> known = new ArrayList<>(FLAGS);
            known.addAll(PREFIXES);
            known.addAll(DEFAULT.settings.keySet());
            throw invalid("\"" + key + "\" is not a Jinja setting").note(Spelling.hint(key, known));
        }
        if (!(value instanceof Str && value.truthy()) && !(value instanceof None && PREFIXES.contains(key))) {
            throw invalid(key + " must be a string that is not empty");
        }
        return value;
    }

    private static Fault invalid(String message) {
        return new Fault(TemplateSyntax.RULE, null, message);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Syntax syntax && settings.equals(syntax.settings);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }
}
