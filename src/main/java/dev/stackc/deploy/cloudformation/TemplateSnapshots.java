package dev.stackc.deploy.cloudformation;

import dev.stackc.deploy.Json;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Snapshot;
import dev.stackc.document.Document;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts what we would send, and what CloudFormation holds, into the same form. */
final class TemplateSnapshots {
    private TemplateSnapshots() {}

    /** In the result, a template that went through the bucket is named by its name and not by its URL. */
    static Snapshot of(
            String body,
            Function<String, @Nullable String> textAtUrl,
            Map<String, String> parameters,
            Map<String, String> tags) {
        Dict files = new Dict();
        Value template = parse(body, textAtUrl, files);
        Set<String> hidden = new TreeSet<>();
        for (Map.Entry<Value, Value> parameter :
                Json.dict(template, "Parameters").entries()) {
            if (Json.text(parameter.getValue(), "NoEcho").equalsIgnoreCase("true")) {
                hidden.add(parameter.getKey().str());
            }
        }
        Dict settings = Json.object(Snapshot.PARAMETERS, Json.strings(parameters));
        settings.put(Snapshot.TAGS, Marks.visible(tags));
        return new Snapshot(template, files, settings, hidden);
    }

    private static Value parse(String text, Function<String, @Nullable String> textAtUrl, Dict files) {
        Value template;
        try {
            template = Json.of(ShortTags.expand(
                    Document.parse(SourceFile.of("template", text)).root()));
        } catch (Fault unreadable) {
            // Its excerpt could show a secret, and the change set still says what changes.
            return new Dict();
        }
        link(Json.at(template, "Resources"), textAtUrl, files);
        return template;
    }

    private static void link(Value resources, Function<String, @Nullable String> textAtUrl, Dict files) {
        for (Map.Entry<Value, Value> resource : Json.dict(resources).entries()) {
            if (resource.getValue() instanceof Sequence loop && loop.size() == 3) {
                link(loop.get(2), textAtUrl, files);
            }
            Dict properties = Json.dict(resource.getValue(), "Properties");
            String key = Json.text(resource.getValue(), "Type").equals("AWS::Serverless::Application")
                    ? "Location"
                    : "TemplateURL";
            String url = Json.text(properties, key);
            String name = UploadBucket.nameIn(url);
            String nested = name == null || files.get(name) != null ? null : textAtUrl.apply(url);
            if (name != null && nested != null) {
                files.put(name, None.NONE);
                files.put(name, parse(nested, textAtUrl, files));
            }
            if (name != null && files.get(name) != null) {
                properties.put(key, Str.of(name));
            }
        }
    }

    /** CloudFormation gives back a question mark for each character that is not ASCII. Ours are taken to be what it holds. */
    static Value withOurCharacters(Value live, @Nullable Value ours) {
        if (live instanceof Dict dict && ours instanceof Dict twin) {
            Map<Value, Value> keys = new HashMap<>();
            twin.iterate().forEach(key -> keys.put(Str.of(garbled(key)), key));
            Dict mended = new Dict();
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                Value key = twin.containsKey(entry.getKey())
                        ? entry.getKey()
                        : keys.getOrDefault(entry.getKey(), entry.getKey());
                mended.put(key, withOurCharacters(entry.getValue(), twin.get(key)));
            }
            return mended;
        }
        if (live instanceof Sequence list && ours instanceof Sequence twin) {
            return new ListValue(IntStream.range(0, list.size())
                    .mapToObj(i -> withOurCharacters(list.get(i), i < twin.size() ? twin.get(i) : null))
                    .toList());
        }
        return live instanceof Str && ours instanceof Str && garbled(ours).equals(live.str()) ? ours : live;
    }

    private static String garbled(Value text) {
        return text.str().replaceAll("[^\\x00-\\x7F]", "?");
    }
}
