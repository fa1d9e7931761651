package dev.stackc.check.userdata;

import dev.stackc.source.Placeholder;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.stack.Truth;
import dev.stackc.stack.cloudformation.CloudFormationResource;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text that a resource hands to its instances, or that a config resource holds, mapped to where it was written. */
public final class UserDataText {
    static final String SERVER = "OS::Nova::Server";
    static final String MULTIPART = "OS::Heat::MultipartMime";
    private static final String CLOUD_CONFIG = "OS::Heat::CloudConfig";
    private static final String SOFTWARE_CONFIG = "OS::Heat::SoftwareConfig";

    private final ConditionOutcomes outcomes = new ConditionOutcomes();

    /** The config resources being written out, which a cycle would enter again. */
    private final List<Resource> entered = new ArrayList<>();

    private UserDataText() {}

    /**
     * The user data of a resource.
     *
     * @param property the value as the resource has it
     * @param text decoded, with a gap for what the cloud fills in or hides
     * @param wellEncoded false where AWS wants base64 and this is plain text
     */
    record Variant(Term property, Term.Scalar text, boolean wellEncoded) {}

    /** One text for each way in which its open conditions can turn out; none where the resource has no user data. */
    public static List<Term.Scalar> of(Resource resource) {
        List<Term.Scalar> texts = new ArrayList<>();
        for (Variant variant : variants(resource)) {
            texts.add(variant.text());
        }
        return texts;
    }

    /** Whether resources of this type can have user data. */
    static boolean isHeldBy(Resource resource) {
        return path(resource) != null;
    }

    static List<Variant> variants(Resource resource) {
        List<String> path = path(resource);
        if (path == null) {
            return List.of();
        }
        UserDataText assembly = new UserDataText();
        Map<String, Variant> plausible = new LinkedHashMap<>();
        Map<String, Variant> others = new LinkedHashMap<>();
        do {
            List<Variant> found = new ArrayList<>();
            assembly.collect(resource, resource.properties(), path, found);
            for (Variant variant : found) {
                (assembly.outcomes.isPlausible() ? plausible : others)
                        .putIfAbsent(variant.text().value().str(), variant);
            }
        } while (assembly.outcomes.next());
        return List.copyOf((plausible.isEmpty() ? others : plausible).values());
    }

    private static @Nullable List<String> path(Resource resource) {
        return switch (resource.type()) {
            case SERVER -> List.of("user_data");
            case CLOUD_CONFIG, SOFTWARE_CONFIG, MULTIPART -> List.of();
            case "AWS::EC2::Instance", "AWS::AutoScaling::LaunchConfiguration" -> List.of("UserData");
            case "AWS::EC2::LaunchTemplate" -> List.of("LaunchTemplateData", "UserData");
            case "AWS::EC2::SpotFleet" -> List.of("SpotFleetRequestConfigData", "LaunchSpecifications", "UserData");
            default -> null;
        };
    }

    /** A list on the way stands for each of its items. */
    private void collect(Resource resource, @Nullable Term written, List<String> path, List<Variant> found) {
        Term value = written instanceof Term.Unknown ? outcomes.decide(written) : written;
        if (value == null || value.isNull()) {
            return;
        }
        if (!path.isEmpty()) {
            for (Term item : value.items()) {
                collect(resource, item, path, found);
            }
            collect(resource, value.get(path.get(0)), path.subList(1, path.size()), found);
        } else if (resource instanceof CloudFormationResource) {
            found.add(decoded(value));
        } else {
            found.add(new Variant(
                    value,
                    text(List.of().equals(path(resource)) ? new Term.Reference(value.span(), resource) : value),
                    true));
        }
    }

    private Variant decoded(Term value) {
        if (value instanceof Term.Unknown call && call.function().equals("Fn::Base64")) {
            return new Variant(value, text(call.arguments().get(0)), true);
        }
        Term.Scalar encoded = text(value);
        String digits = encoded.value().str().replaceAll("[ \r\n]", "");
        if (encoded.hidden() || Placeholder.isIn(digits)) {
            return digits.startsWith("#")
                    ? new Variant(value, encoded, false)
                    : new Variant(value, unknown(value), true);
        }
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(digits));
            return new Variant(
                    value,
                    Term.of(StandardCharsets.UTF_8.newDecoder().decode(bytes).toString(), value.span()),
                    true);
        } catch (IllegalArgumentException notBase64) {
            return new Variant(value, encoded, false);
        } catch (CharacterCodingException compressed) {
            return new Variant(value, unknown(value), true);
        }
    }

    private static Term.Scalar unknown(Term value) {
        return new TextBuilder(value.span()).add(Term.unjudged(value)).build();
    }

    private Term.Scalar text(Term written) {
        Term value = outcomes.decide(written);
        Resource config = configOf(value);
        if (config != null && !entered.contains(config)) {
            entered.add(config);
            Term.Scalar content = content(config);
            entered.remove(config);
            if (content != null) {
                return content;
            }
        }
        return value instanceof Term.Scalar text && !text.hidden()
                ? text
                : new TextBuilder(value.span()).add(value).build();
    }

    /** Heat takes a config resource's id for its text, which is also its attribute {@code config}. */
    private static @Nullable Resource configOf(Term value) {
        boolean attribute = value instanceof Term.Unknown call
                && call.function().equals(Term.ATTRIBUTE)
                && call.arguments().size() == 2
                && "config".equals(call.arguments().get(1).text());
        return (attribute ? value.parts().get(0) : value) instanceof Term.Reference id ? id.target() : null;
    }

    private Term.@Nullable Scalar content(Resource config) {
        Term properties = config.properties();
        Term content = switch (config.type()) {
            case CLOUD_CONFIG -> properties.get("cloud_config");
            case SOFTWARE_CONFIG -> properties.get("config");
            case MULTIPART -> properties.get("parts");
            default -> null;
        };
        if (content == null || config.is(SOFTWARE_CONFIG)) {
            return content == null ? null : text(content);
        }
        content = outcomes.decide(content);
        if (config.is(CLOUD_CONFIG)) {
            return content instanceof Term.Fields ? CloudConfigText.of(content) : unknown(content);
        }
        return content instanceof Term.Items parts && !parts.items().isEmpty() ? archive(parts) : unknown(content);
    }

    /** The message that Heat makes of the parts, but for its random boundary. */
    private Term.Scalar archive(Term.Items parts) {
        String boundary = "part-" + entered.size() + "-of-heat";
        TextBuilder archive = new TextBuilder(parts.span())
                .add(Term.of(
                        "Content-Type: multipart/mixed; boundary=" + boundary + "\nMIME-Version: 1.0\n", parts.span()));
        for (Term part : parts.items()) {
            Term config = part.get("config");
            Term.Scalar content = config == null ? unknown(part) : text(config);
            Term type = part.get("type");
            archive.add(Term.of("\n--" + boundary + "\n", part.span()));
            // A nested archive brings its own headers.
            if (type == null
                    || !"multipart".equals(type.text())
                    || !content.value().str().startsWith("Content-Type:")) {
                Term subtype = subtype(part);
                archive.add(Term.of("Content-Type: text/", subtype.span()))
                        .add(subtype)
                        .add(Term.of("\n\n", subtype.span()));
            }
            archive.add(content);
        }
        return archive.add(Term.of("\n--" + boundary + "--\n", parts.span())).build();
    }

    /** Without one, Heat takes the file's name for it. */
    private static Term subtype(Term part) {
        Term subtype = part.get("subtype");
        if (subtype != null && subtype.truthy() != Truth.FALSE) {
            return subtype;
        }
        Term file = part.get("filename");
        if (file == null || file.truthy() == Truth.FALSE) {
            return Term.of("plain", part.span());
        }
        String name = file.text();
        return name == null ? file : Term.of(name.replaceFirst("(?<=.)\\.[^./]*$", ""), file.span());
    }
}
