package dev.stackc.check;

import java.util.Locale;

/** Guesses a file's kind from its name and content, without parsing it: a broken file must still get its checks. */
public final class KindDetection {
    private KindDetection() {}

    public static Kind detect(String path, String text) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        if (text.startsWith("#cloud-config")) {
            return Kind.CLOUD_CONFIG;
        }
        if (text.startsWith("heat_template_version:") || text.contains("\nheat_template_version:")) {
            return Kind.HEAT;
        }
        if (name.endsWith(".json")) {
            return Kind.JSON;
        }
        return name.endsWith(".yaml") || name.endsWith(".yml") ? Kind.YAML : Kind.TEXT;
    }
}
