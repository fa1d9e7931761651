package dev.stackc.schema;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keywords of a schema that constrain a string or a number. The first that fails is the one reported. */
final class ScalarKeywords {
    private static final int MOST_LISTED = 12;
    private static final List<String> CHOICES = List.of("enum", "const", "enumCaseInsensitive");

    private ScalarKeywords() {}

    static void check(ScalarNode value, Schema schema, Subject subject, SchemaWalker walker, Verdict verdict) {
        SchemaDialect dialect = walker.dialect;
        for (String keyword : CHOICES) {
            if (schema.has(keyword) && !isListed(value, schema, keyword, dialect)) {
                String shown = value.isNull() ? "null" : Wording.quote(value.text());
                verdict.add(Violation.of(Violation.Breach.VALUE, value, subject, "cannot be " + shown)
                        .noting(
                                verdict.isTrial() && schema.texts(keyword).size() > MOST_LISTED
                                        ? null
                                        : choices(value.text(), schema.texts(keyword))));
                return;
            }
        }
        String demand = range(value, schema, dialect);
        if (demand == null && value.string() != null) {
            demand = text(value.text(), schema, walker.patterns);
        }
        String format = schema.text("format");
        if (demand == null && format != null && !value.isNull()) {
            demand = dialect.unmetFormat(format, value);
        }
        if (demand != null) {
            String given = dialect.quotesValues() ? ", but this is " + Wording.quote(value.text()) : "";
            verdict.add(Violation.of(Violation.Breach.VALUE, value, subject, "must " + demand + given));
        }
    }

    private static boolean isListed(ScalarNode value, Schema schema, String keyword, SchemaDialect dialect) {
        boolean anyCase = keyword.equals("enumCaseInsensitive");
        for (Node allowed : Schema.oneOrMany(schema.node().get(keyword))) {
            if (dialect.isSame(value, allowed) || (anyCase && value.text().equalsIgnoreCase(allowed.string()))) {
                return true;
            }
        }
        return false;
    }

    /** A note with the allowed values where they are few, or else with the nearest. */
    private static @Nullable String choices(String given, List<String> allowed) {
        return allowed.size() > MOST_LISTED
                ? Spelling.hint(given, allowed)
                : "it takes " + Wording.series(new LinkedHashSet<>(allowed), "or");
    }

    private static @Nullable String range(ScalarNode value, Schema schema, SchemaDialect dialect) {
        for (MapNode.Entry keyword : schema.node().entries()) {
            boolean numeric = keyword.name().endsWith("imum") || keyword.name().equals("multipleOf");
            BigDecimal bound = numeric ? schema.number(keyword.name()) : null;
            BigDecimal number = bound == null ? null : dialect.number(value);
            if (bound == null || number == null) {
                continue;
            }
            int order = number.compareTo(bound);
            String demand = switch (keyword.name()) {
                case "minimum" -> order < 0 ? "be at least " : null;
                case "maximum" -> order > 0 ? "be at most " : null;
                case "exclusiveMinimum" -> order <= 0 ? "be more than " : null;
                case "exclusiveMaximum" -> order >= 0 ? "be less than " : null;
                default -> number.remainder(bound).signum() != 0 ? "be a multiple of " : null;
            };
            if (demand != null) {
                return demand + bound.toPlainString();
            }
        }
        return null;
    }

    private static @Nullable String text(String text, Schema schema, SchemaPatterns patterns) {
        // A JSON document is measured without its white space.
        if (!"json".equals(schema.text("format"))) {
            int length = text.codePointCount(0, text.length());
            String size = size(length, length, schema, "Length", "character");
            if (size != null) {
                return size;
            }
        }
        String pattern = schema.text("pattern");
        return pattern != null && patterns.isAbsent(pattern, text) ? "match " + pattern : null;
    }

    /** What {@code minX} or {@code maxX} demands of something whose size lies between two bounds, if it is unmet. */
    static @Nullable String size(int least, int most, Schema schema, String keyword, String unit) {
        BigDecimal minimum = schema.number("min" + keyword);
        BigDecimal maximum = schema.number("max" + keyword);
        if (minimum != null && most < minimum.longValue()) {
            return "have at least " + minimum + " " + unit + (minimum.longValue() == 1 ? "" : "s");
        }
        return maximum != null && least > maximum.longValue()
                ? "have at most " + maximum + " " + unit + (maximum.longValue() == 1 ? "" : "s")
                : null;
    }
}
