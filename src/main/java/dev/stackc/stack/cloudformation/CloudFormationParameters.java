package dev.stackc.stack.cloudformation;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.stack.Shape;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code Ref} gives for a parameter or a pseudo parameter. */
final class CloudFormationParameters {
    private CloudFormationParameters() {}

    static Term value(MapNode.Entry parameter, @Nullable Term given, boolean takesDefault) {
        Span place = parameter.key().span();
        String type = String.valueOf(WrittenValues.text(parameter.value().get("Type")));
        boolean list = type.contains("List<") || type.contains("CommaDelimitedList");
        Shape shape = list ? Shape.LIST : Shape.STRING;
        Node standard = takesDefault ? parameter.value().get("Default") : null;
        Term value = given != null ? given : standard == null || standard.isNull() ? null : Term.data(standard);
        if (value == null) {
            value = new Term.Unknown(place, shape, "Ref", List.of(Term.of(parameter.name(), place)));
        } else if (type.startsWith("AWS::SSM::Parameter::Value<")) {
            value = new Term.Unknown(place, shape, CloudFormation.STORED, List.of(value));
        } else {
            value = list ? asList(value) : CloudFormationText.asString(value);
        }
        return new CloudFormation().hides(parameter.value()) ? value.hiddenAt(place) : value;
    }

    private static Term asList(Term value) {
        if (value instanceof Term.Items) {
            return new Term.Items(
                    value.span(),
                    value.items().stream().map(CloudFormationText::asString).toList());
        }
        Term items = CloudFormationText.split(",", CloudFormationText.asString(value), value.span());
        if (!(items instanceof Term.Items)) {
            return items;
        }
        List<Term> trimmed = new ArrayList<>();
        for (Term item : items.items()) {
            String text = item.text();
            trimmed.add(text != null && item instanceof Term.Scalar scalar ? scalar.with(Str.of(text.strip())) : item);
        }
        return new Term.Items(value.span(), trimmed);
    }

    /** Unknown where the project leaves it to the credentials. */
    static Term pseudo(String name, CloudFormationStack stack, Span span) {
        StackSettings settings = stack.inputs().settings();
        String region = settings.region();
        String value = switch (name) {
            case "AWS::Region" -> region;
            case "AWS::AccountId" -> settings.account();
            case "AWS::StackName" -> stack.owner == null ? settings.name() : null;
            case "AWS::Partition" -> region == null ? null : partition(region);
            case "AWS::URLSuffix" ->
                region == null || partition(region) == null
                        ? null
                        : region.startsWith("cn-") ? "amazonaws.com.cn" : "amazonaws.com";
            default -> null;
        };
        Shape shape = name.equals("AWS::NotificationARNs") ? Shape.LIST : Shape.STRING;
        return value != null
                ? Term.of(value, span)
                : new Term.Unknown(span, shape, "Ref", List.of(Term.of(name, span)));
    }

    private static @Nullable String partition(String region) {
        if (region.contains("-iso") || region.startsWith("eusc-")) {
            return null;
        }
        return region.startsWith("cn-") ? "aws-cn" : region.startsWith("us-gov-") ? "aws-us-gov" : "aws";
    }
}
