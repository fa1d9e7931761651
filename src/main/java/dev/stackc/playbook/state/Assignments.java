package dev.stackc.playbook.state;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.template.RenderContext;
import dev.stackc.value.Origin;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.vars.Layer;
import dev.stackc.vars.Scope;
import dev.stackc.vars.Secrets;
import dev.stackc.vars.Tier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Variables whose values a run has worked out: facts that were set, registered results, a loop's item. */
public final class Assignments implements Tier {
    private final Secrets secrets;
    private final Map<String, Version> latest = new LinkedHashMap<>();
    private int serial;
    private int lastSnapshot;

    private record Version(
            Scope.Definition definition,
            int serial,
            @Nullable Version earlier) {}

    public Assignments(Secrets secrets) {
        this.secrets = secrets;
    }

    /**
     * Sets a variable.
     *
     * @param written what the value was made from
     * @param secret whether a secret went into it, so that reading it counts as reading one
     */
    public void set(ScalarNode key, Node written, Value value, boolean secret) {
        Version earlier = latest.get(key.text());
        // A loop that sets one name again and again keeps only its last value, unless a snapshot sees another.
        if (earlier != null
                && earlier.serial() > lastSnapshot
                && earlier.definition().value().equals(written)) {
            earlier = earlier.earlier();
        }
        Value placed = value.origin().span() != null
                ? value
                : value.withOrigin(new Origin(written.span(), value.origin().caveat()));
        Function<RenderContext, Value> computed = context -> {
            if (secret) {
                secrets.markRead();
            }
            return Scope.copy(placed);
        };
        latest.put(
                key.text(),
                new Version(
                        new Scope.Definition(key, written, Layer.Reading.TEMPLATED, computed, false),
                        ++serial,
                        earlier));
    }

    public void set(String name, Node written, Value value, boolean secret) {
        set(new ScalarNode(written.span(), null, name, Str.of(name), ScalarNode.Style.PLAIN), written, value, secret);
    }

    /** Makes every variable of a layer unknown, since the layer may or may not apply. */
    public void doubt(Layer layer, Undefined cause) {
        for (MapNode.Entry entry : layer.variables().entries()) {
            set(entry.key(), entry.key(), cause, false);
        }
    }

    /** The variables as they are now, whatever is set later. */
    public Tier snapshot() {
        lastSnapshot = serial;
        return new Snapshot(this, serial);
    }

    /** What takes back all that is set from now on. */
    Runnable undoing() {
        lastSnapshot = serial;
        int kept = serial;
        return () -> {
            for (String name : List.copyOf(latest.keySet())) {
                Version version = latest.get(name);
                while (version != null && version.serial() > kept) {
                    version = version.earlier();
                }
                if (version == null) {
                    latest.remove(name);
                } else {
                    latest.put(name, version);
                }
            }
        };
    }

    private record Snapshot(Assignments all, int serial) implements Tier {
        @Override
        public void addDefinitions(String name, List<Scope.Definition> into) {
            all.addDefinitions(name, serial, into);
        }

        @Override
        public Collection<String> names() {
            List<String> names = new ArrayList<>();
            for (String name : all.names()) {
                List<Scope.Definition> definitions = new ArrayList<>();
                addDefinitions(name, definitions);
                if (!definitions.isEmpty()) {
                    names.add(name);
                }
            }
            return names;
        }
    }

    @Override
    public void addDefinitions(String name, List<Scope.Definition> into) {
        addDefinitions(name, serial, into);
    }

    /** Of a long history only the last settings are of use, and reading must not grow with it. */
    private void addDefinitions(String name, int upTo, List<Scope.Definition> into) {
        int most = into.size() + 64;
        for (Version version = latest.get(name); version != null && into.size() < most; version = version.earlier()) {
            if (version.serial() <= upTo) {
                into.add(version.definition());
            }
        }
    }

    @Override
    public Collection<String> names() {
        return latest.keySet();
    }
}
