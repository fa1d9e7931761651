package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The environment files of a request, and the environment that Heat makes of them and the parameters. */
final class HeatEnvironments {
    /** Starts their keys in the {@code files} map. Keys hold no path, so they are the same on every machine. */
    static final String KEY = "stackc-environment-";

    private static final String STRATEGIES = "parameter_merge_strategies";

    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Dict merged = new Dict();
    private final Dict combined = new Dict();

    HeatEnvironments(Submission submission, Collection<SourceFile> files) {
        List<Dict> environments = new ArrayList<>();
        for (SourceFile file : submission.inputs().environments()) {
            Node root = Document.parse(file).root();
            if (!(root instanceof MapNode)) {
                throw new Fault(
                        DeployInvalid.RULE, root.span(), "an environment file is a mapping, not " + root.describe());
            }
            Node registry = root.get("resource_registry");
            if (registry instanceof MapNode entries && entries.entry("base_url") != null) {
                throw new Fault(
                                DeployInvalid.RULE,
                                Objects.requireNonNull(entries.entry("base_url"))
                                        .key()
                                        .span(),
                                "base_url is not supported")
                        .note("name each template by its path from this file");
            }
            Dict environment = Json.dict(Json.of(root));
            // Heat lets a file win over the request's parameters, so a file has to give up those that both set.
            boolean overridden = Json.dict(environment, Snapshot.PARAMETERS)
                    .slots()
                    .keySet()
                    .removeAll(submission.parameters().slots().keySet());
            texts.put(KEY + (texts.size() + 1), overridden ? JsonWriter.compact(environment) : file.text());
            environments.add(environment);
        }
        merged.put(Snapshot.PARAMETERS, Json.of(submission.parameters()));
        boolean strategies =
                environments.stream().anyMatch(each -> Json.at(each, STRATEGIES).truthy());
        Set<String> declared = new HashSet<>(submission.stack().parameters().keySet());
        for (SourceFile file : environments.isEmpty() ? List.<SourceFile>of() : files) {
            Node template = HeatFiles.template(file);
            WrittenValues.entries(template == null ? null : template.get("parameters"))
                    .forEach(entry -> declared.add(entry.name()));
        }
        for (Dict environment : environments) {
            merge(environment, declared);
        }
        if (strategies) {
            findCombined(environments, submission.stack());
        }
    }

    /** Heat takes the first section that has values as it is, and from later ones only what some template declares. */
    private void merge(Dict environment, Set<String> declared) {
        for (String section : List.of(Snapshot.PARAMETERS, Snapshot.PARAMETER_DEFAULTS, Snapshot.REGISTRY)) {
            Dict values = Json.dict(merged, section);
            boolean first = !values.truthy();
            for (Map.Entry<Value, Value> entry : Json.dict(environment, section).entries()) {
                boolean taken = section.equals(Snapshot.REGISTRY)
                        || declared.contains(entry.getKey().str());
                if (entry.getValue() instanceof None ? first && !section.equals(Snapshot.REGISTRY) : first || taken) {
                    values.put(entry.getKey(), entry.getValue());
                }
            }
            merged.put(section, values);
        }
        if (Json.at(environment, "event_sinks").truthy()) {
            merged.put("event_sinks", Json.at(environment, "event_sinks"));
        }
    }

    private void findCombined(List<Dict> environments, ResolvedStack stack) {
        for (String section : List.of(Snapshot.PARAMETERS, Snapshot.PARAMETER_DEFAULTS)) {
            for (Value name : Json.dict(merged, section).iterate()) {
                ListValue parts = new ListValue();
                environments.stream()
                        .filter(each -> Json.dict(each, section).containsKey(name))
                        .forEach(each ->
                                parts.add(ListValue.of(Json.at(each, section, name.str()), Json.at(each, STRATEGIES))));
                if (parts.size() > 1) {
                    combined.put(name, parts);
                    Term value = stack.parameters().get(name.str());
                    boolean decides = section.equals(Snapshot.PARAMETERS)
                            || !Json.dict(merged, Snapshot.PARAMETERS).containsKey(name);
                    if (decides && value != null && value.whole() != null) {
                        Json.dict(merged, section).put(name, Objects.requireNonNull(value.whole()));
                    }
                }
            }
        }
    }

    /** The text of each file by its key, in the order in which they apply. */
    Map<String, String> texts() {
        return texts;
    }

    /** As Heat will hold it. */
    Dict merged() {
        return merged;
    }

    /** The parts of each parameter that Heat may combine by a merge strategy, into a value that {@link #merged} may lack. */
    Dict combined() {
        return combined;
    }
}
