package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.Patterns;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.catalog.Schema;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keywords of a schema that constrain a string or a number. The first that fails is the one reported. */
final class ScalarKeywords {
    private static final int MOST_LISTED = 12;

    private ScalarKeywords() {}

    static void check(ScalarNode value, Schema schema, NamedValue subject, Patterns patterns, Verdict verdict) {
        for (String keyword : List.of("enum", "const", "enumCaseInsensitive")) {
            if (schema.has(keyword) && !isListed(value, schema, keyword)) {
                verdict.add(
                        CloudFormationPropertyValue.RULE,
                        value,
                        subject.name() + " cannot be " + (value.isNull() ? "null" : Wording.quote(value.text())),
                        choices(value.text(), schema.texts(keyword)));
                return;
            }
        }
        String demand = range(value, schema);
        if (demand == null && value.string() != null) {
            demand = text(value.text(), schema, patterns);
        }
        if (demand == null && !value.isNull()) {
            demand = TextFormats.unmet(schema.text("format"), value.text(), patterns);
        }
        if (demand != null) {
            verdict.add(
                    CloudFormationPropertyValue.RULE,
                    value,
                    subject.name() + " must " + demand + ", but this is " + Wording.quote(value.text()));
        }
    }

    private static boolean isListed(ScalarNode value, Schema schema, String keyword) {
        boolean anyCase = keyword.equals("enumCaseInsensitive");
        for (Node allowed : WrittenValues.oneOrMany(schema.node().get(keyword))) {
            if (WrittenValues.same(value, allowed) || (anyCase && value.text().equalsIgnoreCase(allowed.string()))) {
                return true;
            }
        }
        return false;
    }

    /** A note with the allowed values where they are few, or else with the nearest. */
    static @Nullable String choices(String given, List<String> allowed) {
        return allowed.size() > MOST_LISTED
                ? Spelling.hint(given, allowed)
                : "it takes " + Wording.series(new LinkedHashSet<>(allowed), "or");
    }

    private static @Nullable String range(ScalarNode value, Schema schema) {
        for (MapNode.Entry keyword : schema.node().entries()) {
            boolean numeric = keyword.name().endsWith("imum") || keyword.name().equals("multipleOf");
            BigDecimal bound = numeric ? WrittenValues.number(keyword.value()) : null;
            BigDecimal number = bound == null ? null : WrittenValues.number(value);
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

    private static @Nullable String text(String text, Schema schema, Patterns patterns) {
        // The services measure a JSON document without its white space.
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
