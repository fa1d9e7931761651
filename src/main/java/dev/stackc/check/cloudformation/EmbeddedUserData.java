package dev.stackc.check.cloudformation;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.resource.ConditionLogic;
import dev.stackc.check.cloudformation.rule.CloudFormationUserDataEncoding;
import dev.stackc.check.userdata.UserData;
import dev.stackc.document.Node;
import dev.stackc.source.MappedText;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Provenance;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the user data of instances, launch templates and launch configurations, and hands on its text. */
final class EmbeddedUserData {
    private static final int MOST_VARIANTS = 16;

    private EmbeddedUserData() {}

    static void check(IndexedTemplate template) {
        for (DeclaredResource resource : template.resources()) {
            String path = switch (resource.type()) {
                case "AWS::EC2::Instance", "AWS::AutoScaling::LaunchConfiguration" -> "UserData";
                case "AWS::EC2::LaunchTemplate" -> "LaunchTemplateData/UserData";
                case "AWS::EC2::SpotFleet" -> "SpotFleetRequestConfigData/LaunchSpecifications/*/UserData";
                default -> null;
            };
            for (Node value : path == null ? List.<Node>of() : WrittenValues.at(resource.properties(), path)) {
                Intrinsic call = Intrinsic.of(value);
                if (call != null && call.is("Fn::Base64")) {
                    variants(call, template);
                } else {
                    encoded(value, template);
                }
            }
        }
    }

    /** Checks the text once for each way in which its conditions can turn out. */
    private static void variants(Intrinsic call, IndexedTemplate template) {
        Set<String> conditions = new LinkedHashSet<>();
        collectConditions(call.argument(), conditions);
        List<Map<String, Boolean>> outcomes =
                conditions.isEmpty() ? List.of() : ConditionLogic.outcomes(conditions, template);
        if (outcomes.isEmpty()) {
            outcomes = List.of(Map.of());
        }
        for (Map<String, Boolean> outcome : outcomes.subList(0, Math.min(MOST_VARIANTS, outcomes.size()))) {
            hand(TextAssembly.of(call.argument(), outcome), call.node(), template);
        }
    }

    private static void collectConditions(Node node, Set<String> conditions) {
        Intrinsic call = Intrinsic.of(node);
        String name = call == null || call.branches().isEmpty() ? null : WrittenValues.text(call.item(0));
        if (name != null) {
            conditions.add(name);
        }
        for (Node child : WrittenValues.children(node)) {
            collectConditions(child, conditions);
        }
    }

    private static void encoded(Node value, IndexedTemplate template) {
        String text = TextAssembly.of(value, Map.of()).text();
        if (value.isNull() || text.contains("{{resolve:")) {
            return;
        }
        byte[] bytes;
        try {
            String digits = text.replace(Placeholder.UNKNOWN, "")
                    .replace("\n", "")
                    .replace("\r", "")
                    .replace(" ", "");
            if (Placeholder.isIn(text) && !digits.startsWith("#")) {
                return;
            }
            bytes = Base64.getDecoder().decode(digits);
        } catch (IllegalArgumentException notBase64) {
            template.findings()
                    .report(
                            CloudFormationUserDataEncoding.RULE,
                            value,
                            "this user data is not base64",
                            "wrap it in Fn::Base64");
            return;
        }
        String decoded = utf8(bytes);
        if (decoded != null) {
            MappedText mapped = new MappedText();
            mapped.append(decoded, Provenance.madeBy(value.span()));
            hand(mapped, value, template);
        }
    }

    /** Null for what is no text, such as compressed data. */
    private static @Nullable String utf8(byte[] bytes) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException binary) {
            return null;
        }
    }

    private static void hand(MappedText text, Node property, IndexedTemplate template) {
        if (text.length() > 0 && !text.text().equals(Placeholder.UNKNOWN)) {
            UserData.check(text.toFile("user-data"), UserData.Service.EC2, property, template.context());
        }
    }
}
