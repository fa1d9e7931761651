package dev.stackc.document;

import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mapping, with merge keys applied. As in PyYAML, a repeated key keeps its first place and its last value. */
public final class MapNode implements Node {
    private final Span span;
    private final @Nullable String tag;

    /** A string stands under its text, so that a lookup makes nothing. */
    private final Map<Object, Entry> byKey = new LinkedHashMap<>();

    /** A bit for the hash of each key, since most of what a check asks for is absent. */
    private final long hashes;

    private final List<Entry> entries;

    /** A key and its value. */
    public record Entry(ScalarNode key, Node value) {
        /** The key as it was written. */
        public String name() {
            return key.text();
        }
    }

    public MapNode(Span span, @Nullable String tag, List<Entry> written) {
        this.span = span;
        this.tag = tag;
        long seen = 0;
        for (Entry entry : written) {
            Object key = entry.key().toValue() instanceof Str string
                    ? string.text()
                    : entry.key().toValue();
            seen |= 1L << key.hashCode();
            Entry earlier = byKey.put(key, entry);
            // 1, 1.0 and true are one key, which keeps the form that came first.
            if (earlier != null && !earlier.name().equals(entry.name())) {
                byKey.put(key, new Entry(earlier.key(), entry.value()));
            }
        }
        this.hashes = seen;
        this.entries = List.copyOf(byKey.size() == written.size() ? written : byKey.values());
    }

    @Override
    public Span span() {
        return span;
    }

    @Override
    public @Nullable String tag() {
        return tag;
    }

    @Override
    public List<Entry> entries() {
        return entries;
    }

    public @Nullable Entry entry(String key) {
        return (hashes & (1L << key.hashCode())) == 0 ? null : byKey.get(key);
    }

    @Override
    public @Nullable Node get(String key) {
        Entry entry = entry(key);
        return entry == null ? null : entry.value();
    }

    public List<String> names() {
        List<String> names = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            names.add(entry.name());
        }
        return names;
    }

    @Override
    public Dict toValue() {
        Dict dict = new Dict();
        for (Entry entry : entries) {
            dict.put(entry.key().toValue(), entry.value().toValue());
        }
        return dict;
    }

    @Override
    public String describe() {
        return "a mapping";
    }
}
