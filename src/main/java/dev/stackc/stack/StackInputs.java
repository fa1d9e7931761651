package dev.stackc.stack;

import dev.stackc.document.MapNode;
import dev.stackc.source.SourceFile;
import java.util.List;

/**
 * All that a cloud would be sent for one stack.
 *
 * @param environments Heat's environment files; later ones win
 * @param parameters the values given beside them, which win over those
 * @param complete whether this is the whole deployment, so that a parameter without a value takes its default
 */
public record StackInputs(
        Platform platform,
        SourceFile template,
        FileLookup files,
        List<SourceFile> environments,
        List<MapNode.Entry> parameters,
        StackSettings settings,
        boolean complete) {
    /** A template of whose deployment nothing is known. */
    public static StackInputs of(Platform platform, SourceFile template, FileLookup files) {
        return new StackInputs(platform, template, files, List.of(), List.of(), StackSettings.NONE, false);
    }

    public StackInputs withEnvironments(List<SourceFile> replaced) {
        return new StackInputs(platform, template, files, replaced, parameters, settings, complete);
    }

    /** As it is deployed: with these parameters and no others. */
    public StackInputs deployedWith(List<MapNode.Entry> given, StackSettings replaced) {
        return new StackInputs(platform, template, files, environments, given, replaced, true);
    }

    /** Throws a fault where a template or an environment does not parse. */
    public ResolvedStack resolve() {
        return platform.resolve(this, ResolveOptions.standard());
    }

    public StackInputs withSettings(StackSettings replaced) {
        return new StackInputs(platform, template, files, environments, parameters, replaced, complete);
    }
}
