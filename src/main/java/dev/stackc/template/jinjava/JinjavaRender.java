package dev.stackc.template.jinjava;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.LegacyOverrides;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import dev.stackc.filter.Host;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.template.RenderContext;
import dev.stackc.template.jinja.Whitespace;
import dev.stackc.value.Str;
import dev.stackc.value.rule.ValueNotReproducible;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import jinjava.javax.el.ExpressionFactory;
import org.jspecify.annotations.Nullable;

/** The state of one file's render, with a Jinjava of its own. */
final class JinjavaRender {
    /** The evaluation steps that one of Jinjava's nodes or loop passes counts for, since they are slower than ours. */
    static final int NODE_STEPS = 25;

    final Host host;
    final RenderContext context;
    final JavaValues values = new JavaValues();
    final Pieces pieces = new Pieces();

    /** The variables that the print tag in hand has read. */
    final Set<String> reads = new LinkedHashSet<>();

    /** The tag that is running; null while Jinjava is between tags. */
    @Nullable
    Span tag;

    /** Whether the next expression gives the items of a loop, whose passes must be counted even if they do nothing. */
    boolean looping;

    private final SourceFile template;

    JinjavaRender(SourceFile template, RenderContext context, Host host) {
        this.template = template;
        this.context = context;
        this.host = host;
    }

    Str render() {
        Whitespace whitespace = Whitespace.of(template);
        ExpressionFactory expressions = DialectParser.factory(this);
        Jinjava jinjava = new Jinjava(config(whitespace)) {
            @Override
            public ExpressionFactory getExpressionFactory() {
                return expressions;
            }
        };
        ConfinedInterpreter interpreter = (ConfinedInterpreter) jinjava.newInterpreter();
        String text;
        try (var current = JinjavaInterpreter.closeablePushCurrent(interpreter).get()) {
            text = current.value()
                    .render(interpreter.parse(
                            template.span(whitespace.start(), template.text().length())));
        } catch (RuntimeException failure) {
            throw Failures.of(failure);
        }
        // Trimming takes the final newline after a tag, and Ansible puts it back.
        boolean restore =
                whitespace.trimBlocks() && template.text().endsWith("\n") && !text.isEmpty() && !text.endsWith("\n");
        Str output = pieces.finish(text, template);
        int end = template.text().length();
        return restore ? Str.concat(List.of(output, Str.of("\n")), template.span(end - 1, end)) : output;
    }

    /** The place for what is being evaluated. */
    Span site() {
        return Objects.requireNonNullElse(tag, template.firstLine());
    }

    private JinjavaConfig config(Whitespace whitespace) {
        return JinjavaConfig.newBuilder()
                .withLocale(Locale.ENGLISH)
                .withTimeZone(ZoneOffset.UTC)
                .withDateTimeProvider(this::now)
                .withTrimBlocks(whitespace.trimBlocks())
                .withLstripBlocks(whitespace.lstripBlocks())
                .withNestedInterpretationEnabled(false)
                .withEnableRecursiveMacroCalls(true)
                .withEnableFilterChainOptimization(false)
                .withMaxOutputSize(Limit.STRING.maximum())
                .withMaxStringLength(Limit.STRING.maximum())
                .withMaxListSize((int) Math.min(Limit.ITEMS.maximum(), Integer.MAX_VALUE))
                .withMaxMapSize((int) Math.min(Limit.ITEMS.maximum(), Integer.MAX_VALUE))
                .withInterperterFactory(ConfinedInterpreter.factory(this))
                .withLegacyOverrides(LegacyOverrides.newBuilder()
                        .withEvaluateMapKeys(true)
                        .withIterateOverMapKeys(true)
                        .withUseSnakeCasePropertyNaming(true)
                        .withParseWhitespaceControlStrictly(true)
                        .withAllowAdjacentTextNodes(true)
                        .withUseTrimmingForNotesAndExpressions(true)
                        .withKeepNullableLoopValues(true)
                        .build())
                .build();
    }

    private long now() {
        host.taint(Diagnostic.of(ValueNotReproducible.RULE, site(), "the current time differs from run to run"));
        return System.currentTimeMillis();
    }

    /** Counts the work of making or walking a value, and refuses one that is past a limit. */
    void charge(@Nullable Object value) {
        long size = 0;
        if (value instanceof CharSequence text) {
            Limit.STRING.check(text.length());
            size = text.length() / 64;
        } else if (value instanceof Collection<?> items) {
            Limit.ITEMS.check(items.size());
            size = items.size();
        } else if (value instanceof Map<?, ?> entries) {
            size = entries.size();
        } else if (value instanceof BigInteger number) {
            Limit.NUMBER_BITS.check(number.bitLength());
            size = number.bitLength();
        } else if (value instanceof BigDecimal number) {
            size = 4 * (number.precision() + Math.abs((long) number.scale()));
            Limit.NUMBER_BITS.check(size);
        }
        host.budget().spend(1 + size);
    }

    /** Runs a call that may lead to further calls. */
    @Nullable
    Object deeper(Supplier<@Nullable Object> call) {
        host.budget().spend(NODE_STEPS);
        host.budget().enter();
        try {
            return call.get();
        } finally {
            host.budget().leave();
        }
    }
}
