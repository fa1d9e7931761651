package dev.stackc.project;

import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Severity;
import dev.stackc.vars.SecretSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code stacks:}.
 *
 * @param explore each entry's value is a list of values to try
 * @param deploy the {@code deploy:} mapping, whose keys are checked and whose values are templates
 * @param rules the project's rule settings, with the stack's own over them; an empty value means off
 * @param knownTypes the project's and the stack's own
 * @param policies the project's and the stack's own
 * @param jinja settings for its Jinja files, by the names of the {@code #jinja2:} header
 */
public record Stack(
        ScalarNode key,
        List<ScalarNode> vars,
        List<OutputFile> files,
        List<Environment> environments,
        List<ScalarNode> overrides,
        List<ScalarNode> searchPath,
        List<Input> inputs,
        @Nullable ScalarNode varsSchema,
        List<SecretSource> secrets,
        List<MapNode.Entry> explore,
        List<ScalarNode> exclude,
        @Nullable ScalarNode heatRelease,
        @Nullable MapNode deploy,
        Map<String, Optional<Severity>> rules,
        List<String> knownTypes,
        List<ScalarNode> policies,
        List<ScalarNode> dependsOn,
        @Nullable AnsibleSource ansible,
        @Nullable MapNode jinja) {

    public boolean hasPlaybook() {
        return ansible != null && ansible.playbook() != null;
    }

    public String name() {
        return key.text();
    }

    public List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        for (Environment environment : environments) {
            targets.add(new Target(this, environment));
        }
        return targets.isEmpty() ? List.of(new Target(this, null)) : targets;
    }

    /** With other {@code deploy:} settings, such as those that the command line adds. */
    public Stack withDeploy(MapNode replaced) {
        return new Stack(
                key,
                vars,
                files,
                environments,
                overrides,
                searchPath,
                inputs,
                varsSchema,
                secrets,
                explore,
                exclude,
                heatRelease,
                replaced,
                rules,
                knownTypes,
                policies,
                dependsOn,
                ansible,
                jinja);
    }
}
