package dev.stackc.stack;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a stack goes, and what is sent beside its template and parameters. Null is what the project leaves to the user's
 * credentials.
 *
 * @param cloud the entry of {@code clouds.yaml}, or the AWS profile
 * @param options the other {@code deploy:} settings that reach the cloud, such as {@code rollback}
 */
public record StackSettings(
        @Nullable String name,
        @Nullable String cloud,
        @Nullable String region,
        @Nullable String account,
        Map<String, String> tags,
        Map<String, Value> options) {
    public static final StackSettings NONE = new StackSettings(null, null, null, null, Map.of(), Map.of());

    /** With only the keys that are set. */
    public Dict toValue() {
        Dict settings = new Dict();
        put(settings, "name", name);
        put(settings, "cloud", cloud);
        put(settings, "region", region);
        put(settings, "account", account);
        Dict tagged = new Dict();
        new TreeMap<>(tags).forEach((key, value) -> tagged.put(key, Str.of(value)));
        Dict chosen = new Dict();
        new TreeMap<>(options).forEach(chosen::put);
        return settings.with("tags", tagged).with("options", chosen);
    }

    private static void put(Dict settings, String key, @Nullable String text) {
        if (text != null) {
            settings.put(key, Str.of(text));
        }
    }

    /** The reverse of {@link #toValue}. */
    public static StackSettings read(Node settings) {
        Map<String, String> tags = new LinkedHashMap<>();
        Map<String, Value> options = new LinkedHashMap<>();
        for (MapNode.Entry section : settings.entries()) {
            for (MapNode.Entry entry : section.value().entries()) {
                if (section.name().equals("tags")) {
                    tags.put(entry.name(), entry.value().toValue().str());
                } else if (section.name().equals("options")) {
                    options.put(entry.name(), entry.value().toValue());
                }
            }
        }
        return new StackSettings(
                text(settings, "name"),
                text(settings, "cloud"),
                text(settings, "region"),
                text(settings, "account"),
                tags,
                options);
    }

    private static @Nullable String text(Node settings, String key) {
        return settings.get(key) instanceof ScalarNode scalar && !scalar.isNull() ? scalar.text() : null;
    }

    public StackSettings withName(@Nullable String replaced) {
        return new StackSettings(replaced, cloud, region, account, tags, options);
    }
}
