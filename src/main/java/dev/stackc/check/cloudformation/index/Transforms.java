package dev.stackc.check.cloudformation.index;

import dev.stackc.check.cloudformation.rule.section.CloudFormationSkipped;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a template's transforms and macros may add to it, and which checks were skipped on their account. */
public final class Transforms {
    private static final String SERVERLESS_UNWRITTEN =
            ".*([0-9a-f]{10}|AuthorizerPermission|BasePathMapping|ApiMapping)";
    public static final String LANGUAGE_EXTENSIONS = "AWS::LanguageExtensions";
    public static final String BLUE_GREEN = "AWS::CodeDeployBlueGreen";
    private static final int MOST_LISTED = 8;

    private final Set<String> names = new HashSet<>();
    private final List<String> generatedPrefixes = new ArrayList<>();
    private final List<String> serverlessPrefixes = new ArrayList<>();
    private final Set<String> skipped = new LinkedHashSet<>();
    private @Nullable Node cause;
    private boolean macro;
    private boolean passedOver;

    Transforms(Node root, Collection<DeclaredResource> resources) {
        Node declared = root.get("Transform");
        for (Node each : WrittenValues.oneOrMany(declared)) {
            String name = WrittenValues.text(each instanceof MapNode ? each.get("Name") : each);
            if (name != null) {
                names.add(name);
                macro |= !name.startsWith("AWS::") || name.equals("AWS::Include");
            }
        }
        cause = declared;

        for (DeclaredResource resource : resources) {
            if (resource.isServerless()) {
                serverlessPrefixes.add(resource.name());
            } else if (resource.type().endsWith("::MODULE")) {
                generatedPrefixes.add(resource.name());
            }
        }
    }

    public boolean has(String transform) {
        return names.contains(transform);
    }

    /** Whether a macro of the user's own, which may do anything, rewrites the whole template. */
    public boolean hasMacro() {
        return macro;
    }

    /** Whether a transform may give meaning to a key that CloudFormation lacks. A near miss is taken for a slip. */
    public boolean excusesKey(ScalarNode key, Collection<String> known) {
        boolean excused = macro && Spelling.nearest(key.text(), known) == null;
        if (excused) {
            skip(key, Wording.quote(key.text()));
        }
        return excused;
    }

    /** Whether SAM may generate a resource of this name beside those that are written out. */
    public boolean serverlessMayDeclare(String name) {
        for (String prefix : serverlessPrefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return has(ServerlessTransform.NAME) && name.matches(SERVERLESS_UNWRITTEN);
    }

    /** Whether a transform may declare a name that the template does not. */
    public boolean mayDeclare(String name, Collection<String> known) {
        for (String prefix : generatedPrefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        // Macros that copy a resource number the copies.
        return macro && (Spelling.nearest(name, known) == null || known.contains(name.replaceFirst("\\d{1,9}$", "")));
    }

    /** Records something that cannot be checked before the transforms have run. */
    public void skip(Node node, String what) {
        skipped.add(what);
        if (cause == null) {
            cause = node;
        }
    }

    /** Records an inclusion into a document that no check reads. It may still use the template's declarations. */
    public void passOver() {
        passedOver = true;
    }

    public boolean skippedAnything() {
        return passedOver || !skipped.isEmpty();
    }

    /** One warning for all that was skipped, and none where the transforms hid nothing. */
    public void reportSkipped(CloudFormationFindings findings) {
        if (cause == null || skipped.isEmpty()) {
            return;
        }
        List<String> listed = new ArrayList<>(List.copyOf(skipped).subList(0, Math.min(MOST_LISTED, skipped.size())));
        if (skipped.size() > MOST_LISTED) {
            listed.add(skipped.size() - MOST_LISTED + " more");
        }
        findings.reportEach(
                CloudFormationSkipped.RULE,
                cause.span(),
                "not checked, since AWS expands it at deployment: " + Wording.joined(listed, "and"),
                "to accept that, set cloudformation/skipped to off under rules");
    }
}
