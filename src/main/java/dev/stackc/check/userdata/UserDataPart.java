package dev.stackc.check.userdata;

import dev.stackc.check.cloudconfig.InstanceTemplate;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of user data, as cloud-init hands it to one of its handlers.
 *
 * @param type as it is declared; {@code text/plain} leaves it to the text's first line
 * @param declaredAt the place to blame for the type
 * @param mergeType the value of its {@code Merge-Type} header, or empty
 */
record UserDataPart(SourceFile text, String type, Span declaredAt, String mergeType) {
    static final String PLAIN = "text/plain";
    static final String SCRIPT = "text/x-shellscript";
    static final String CLOUD_CONFIG = "text/cloud-config";
    static final String ARCHIVE = "text/cloud-config-archive";
    static final String BOOTHOOK = "text/cloud-boothook";
    static final String JINJA = "text/jinja2";
    static final String HANDLER = "text/part-handler";

    /** First lines and their types, each before any that it starts with. */
    private static final List<String> STARTS = List.of(
            "#!",
            SCRIPT,
            "#cloud-config-archive",
            ARCHIVE,
            "#cloud-config-jsonp",
            "text/cloud-config-jsonp",
            "#cloud-config",
            CLOUD_CONFIG,
            "#cloud-boothook",
            BOOTHOOK,
            "#include",
            "text/x-include-url",
            "#part-handler",
            HANDLER,
            "#upstart-job",
            "text/upstart-job",
            InstanceTemplate.HEADER,
            JINJA);

    static UserDataPart untyped(SourceFile text) {
        return new UserDataPart(text, PLAIN, text.firstLine(), "");
    }

    /** The type that a text's first line gives it; {@link #PLAIN} where it gives none. */
    static String typeOf(String text) {
        String start = text.stripLeading();
        for (int i = 0; i < STARTS.size(); i += 2) {
            if (start.regionMatches(true, 0, STARTS.get(i), 0, STARTS.get(i).length())) {
                return STARTS.get(i + 1);
            }
        }
        return PLAIN;
    }

    /** With those that Heat's and EKS's own agents handle. */
    static List<String> knownTypes() {
        List<String> types = new ArrayList<>(List.of(
                "text/x-include-once-url",
                "text/x-cfninitdata",
                "application/node.eks.aws",
                SCRIPT + "-per-boot",
                SCRIPT + "-per-instance",
                SCRIPT + "-per-once"));
        for (int i = 1; i < STARTS.size(); i += 2) {
            types.add(STARTS.get(i));
        }
        return types;
    }

    /** The type that it is handled as: the first line overrules only the vaguest declarations. */
    String effectiveType() {
        boolean open = type.equals(PLAIN) || type.equals("text/x-not-multipart");
        String own = open || type.equals(SCRIPT) ? typeOf(text.text()) : PLAIN;
        return !own.equals(PLAIN) || open ? own : type;
    }

    UserDataPart with(SourceFile replaced, String replacedType) {
        return new UserDataPart(replaced, replacedType, declaredAt, mergeType);
    }
}
