package dev.stackc.check.cloudconfig;

import dev.stackc.check.cloudconfig.rule.CloudConfigTolerated;
import dev.stackc.check.cloudconfig.rule.CloudConfigUnknownKey;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/**
 * What cloud-init's schema refuses and instances take all the same. Only a file of its own is put before that schema: in
 * a resource the cloud accepts the text, and at boot cloud-init logs the slip and goes on.
 */
final class Tolerance {
    /** Keys of Amazon Linux's cloud-init, and of the programs that stand in for it on CoreOS and RancherOS. */
    private static final List<String> VENDOR_KEYS =
            List.of("repo_update", "repo_upgrade", "repo_upgrade_exclude", "repo_releasever", "coreos", "rancher");

    private static final List<String> TRUTHS = List.of("true", "false", "yes", "no", "on", "off");

    private Tolerance() {}

    /** A top-level key that the schema lacks. */
    static Diagnostic unknownKey(ScalarNode key, boolean embedded) {
        if (VENDOR_KEYS.contains(key.text())) {
            return Diagnostic.of(
                    CloudConfigTolerated.RULE,
                    key.span(),
                    Wording.quote(key.text()) + " is read only by one vendor's images");
        }
        Diagnostic unknown = Diagnostic.of(
                        CloudConfigUnknownKey.RULE,
                        key.span(),
                        Wording.quote(key.text()) + " is not a key of cloud-config")
                .note(Spelling.hint(key.text(), CloudConfigCatalog.BUNDLED.keys()));
        return unlessMisspelt(unknown, embedded);
    }

    /** An image may have a module for an unknown key, unless that is a near miss, which its note then says. */
    static Diagnostic unlessMisspelt(Diagnostic unknownKey, boolean embedded) {
        return embedded && unknownKey.notes().isEmpty() ? warning(unknownKey) : unknownKey;
    }

    /** Whether a scalar differs from one of the wanted types only by its quotes. */
    static boolean readsAsMeant(String key, Node node, Collection<String> types) {
        if (!(node instanceof ScalarNode scalar) || node.isNull()) {
            return false;
        }
        String text = scalar.text();
        if (node.string() == null) {
            // A mode is right only where YAML took it for octal.
            return types.contains("string") && (!key.equals("permissions") || text.startsWith("0"));
        }
        return (types.contains("boolean") && TRUTHS.contains(text.toLowerCase(Locale.ROOT)))
                || (types.contains("integer") && text.matches("\\d+"));
    }

    static Diagnostic warning(Diagnostic fault) {
        return Diagnostic.of(CloudConfigTolerated.RULE, fault.span(), fault.message())
                .withNotes(fault.notes());
    }
}
