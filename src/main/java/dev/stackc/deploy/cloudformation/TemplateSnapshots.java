package dev.stackc.deploy.cloudformation;

import dev.stackc.deploy.Json;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Snapshot;
import dev.stackc.document.Document;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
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
        for (Map.Entry<Value, Value> resource : Json.dict(template, "Resources").entries()) {
            Dict properties = Json.dict(resource.getValue(), "Properties");
            String url = Json.text(properties, "TemplateURL");
            String name = TemplateBucket.nameIn(url);
            String nested = name == null || files.get(name) != null ? null : textAtUrl.apply(url);
            if (name != null && nested != null) {
                files.put(name, None.NONE);
                files.put(name, parse(nested, textAtUrl, files));
            }
            if (name != null && files.get(name) != null) {
                properties.put("TemplateURL", Str.of(name));
            }
        }
        return template;
    }
}
