package dev.stackc.cli.report.review;

import dev.stackc.review.explain.LineStory;
import dev.stackc.review.explain.Setting;
import dev.stackc.review.explain.VariableStory;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The answers of {@code explain} as parts of a JSON report. */
public final class ExplainJson {
    private ExplainJson() {}

    public static Dict of(VariableStory story) {
        Dict object = setting(story.setting());
        object.put("expression", story.expression() == null ? None.NONE : Str.of(story.expression()));
        object.put("overrides", list(story.overridden(), ExplainJson::setting));
        object.put("per_file", list(story.perFile(), ExplainJson::setting));
        object.put("made_from", list(story.madeFrom(), ExplainJson::setting));
        object.put("uses", list(story.uses(), use -> {
            Dict place = place(use.site());
            place.put("reached", Bool.of(use.reached()));
            place.put("outputs", ListValue.ofStrings(use.outputs()));
            return place;
        }));
        return object;
    }

    public static Dict of(LineStory story) {
        Dict object = place(story.line());
        object.put("text", Str.of(story.line().text()));
        object.put("written_by", list(story.sources(), ExplainJson::place));
        object.put("inside", list(story.around(), step -> {
            Dict place = place(step.tag().origin());
            place.put("kind", Str.of(step.kind().name().toLowerCase(Locale.ROOT)));
            place.put("tag", Str.of(step.tag().origin().text()));
            return place;
        }));
        object.put("reads", list(story.variables(), ExplainJson::setting));
        object.put("depends_on", list(story.deciding(), ExplainJson::setting));
        return object;
    }

    private static Dict setting(Setting setting) {
        Dict object = new Dict();
        object.put("name", Str.of(setting.name()));
        if (setting.value() != null) {
            object.put("value", setting.value());
        }
        object.put("secret", Bool.of(setting.secret()));
        object.slots().putAll(place(setting.place()).slots());
        return object;
    }

    private static Dict place(@Nullable Span span) {
        Dict object = new Dict();
        object.put("file", span == null ? None.NONE : Str.of(span.file().name()));
        object.put("line", span == null ? None.NONE : Int.of(span.line()));
        return object;
    }

    private static <T> ListValue list(List<T> items, Function<T, Dict> describe) {
        return new ListValue(items.stream().map(describe).toList());
    }
}
