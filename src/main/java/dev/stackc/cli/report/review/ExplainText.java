package dev.stackc.cli.report.review;

import dev.stackc.cli.report.Paint;
import dev.stackc.document.JsonWriter;
import dev.stackc.review.explain.LineStory;
import dev.stackc.review.explain.Setting;
import dev.stackc.review.explain.VariableStory;
import dev.stackc.source.Span;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Prints the answers of {@code explain} for people. */
public final class ExplainText {
    private static final int WIDTH = 120;
    private static final int OUTPUTS_NAMED = 3;

    private final StringBuilder text = new StringBuilder();
    private final Paint paint;

    private ExplainText(Paint paint) {
        this.paint = paint;
    }

    public static String of(VariableStory story, Paint paint) {
        ExplainText out = new ExplainText(paint);
        Setting setting = story.setting();
        Value value = setting.value();
        String shown = value != null && JsonWriter.compact(value).length() > WIDTH
                ? " = " + JsonWriter.pretty(value)
                : valueOf(setting);
        (setting.name() + shown).lines().forEach(out::heading);
        if (setting.place() != null) {
            String expression = story.expression() == null ? "" : "  " + clipped(story.expression());
            out.section("set at", List.of(place(setting.place()) + expression));
        }
        out.section(
                "overrides",
                story.overridden().stream().map(ExplainText::written).toList());
        out.section(
                "set for one file",
                story.perFile().stream()
                        .map(own -> written(own) + "  for " + own.name())
                        .toList());
        out.section(
                "made from",
                story.madeFrom().stream().map(ExplainText::described).toList());
        out.section(
                "used at",
                story.uses().isEmpty()
                        ? List.of("nowhere")
                        : story.uses().stream().map(ExplainText::use).toList());
        return out.text.toString();
    }

    public static String of(LineStory story, Paint paint) {
        ExplainText out = new ExplainText(paint);
        Span line = story.line();
        out.heading(line.file().name() + ":" + line.line() + "  " + clipped(line.text()));
        out.section(
                "written by",
                story.sources().stream().map(ExplainText::sourceLine).toList());
        out.section(
                "inside",
                story.around().stream()
                        .map(step -> step.kind().name().toLowerCase(Locale.ROOT) + " at " + place(step.tag()) + "  "
                                + clipped(step.tag().origin().text()))
                        .toList());
        out.section(
                "reads", story.variables().stream().map(ExplainText::described).toList());
        out.section(
                "depends on",
                story.deciding().stream().map(ExplainText::described).toList());
        return out.text.toString();
    }

    private void heading(String line) {
        text.append(paint.bold(Paint.printable(line))).append('\n');
    }

    private void section(String title, List<String> lines) {
        if (!lines.isEmpty()) {
            text.append("  ").append(paint.blue(title)).append('\n');
            lines.forEach(
                    line -> text.append("    ").append(Paint.printable(line)).append('\n'));
        }
    }

    private static String valueOf(Setting setting) {
        Value value = setting.value();
        if (value == null) {
            return setting.place() == null ? " is not set" : " cannot be worked out";
        }
        return " = " + shown(value);
    }

    private static String shown(Value value) {
        return value.equals(Setting.MASK) ? value.str() : clipped(JsonWriter.compact(value));
    }

    private static String described(Setting setting) {
        return setting.name()
                + valueOf(setting)
                + (setting.place() == null ? "" : "  (" + place(setting.place()) + ")");
    }

    private static String written(Setting setting) {
        return place(Objects.requireNonNull(setting.place()))
                + (setting.value() == null ? "" : "  " + shown(setting.value()));
    }

    private static String use(VariableStory.Use use) {
        List<String> outputs = use.outputs();
        String named = String.join(", ", outputs.subList(0, Math.min(outputs.size(), OUTPUTS_NAMED)))
                + (outputs.size() > OUTPUTS_NAMED ? " and " + (outputs.size() - OUTPUTS_NAMED) + " more" : "");
        return sourceLine(use.site())
                + (use.reached() ? "" : "  (not reached)")
                + (outputs.isEmpty() ? "" : "  -> " + named);
    }

    private static String sourceLine(Span span) {
        return place(span) + "  " + clipped(span.file().lineSpan(span.line()).text());
    }

    /** An argument such as {@code -e} has no lines to number. */
    private static String place(Span span) {
        return span.origin().file().path() == null ? span.origin().file().name() : span.location();
    }

    private static String clipped(String text) {
        String line = text.strip().replaceAll("\\r?\\n *", " ");
        return line.length() > WIDTH ? line.substring(0, WIDTH - 3) + "..." : line;
    }
}
