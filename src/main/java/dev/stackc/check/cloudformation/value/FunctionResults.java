package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.ParameterTypes;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.schema.SchemaDialect;
import dev.stackc.schema.Subject;
import dev.stackc.schema.TypeKeyword;
import dev.stackc.schema.Verdict;
import dev.stackc.schema.Violation;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What kind of value a function gives, held against the schema of the place where it stands. */
public final class FunctionResults {
    private static final List<String> SCALAR = List.of("string", "integer", "number", "boolean");
    private static final List<String> LIST = List.of("array");
    private static final List<String> SCALAR_OR_LIST = List.of("string", "integer", "number", "boolean", "array");
    private static final List<String> ANY = List.of("string", "integer", "number", "boolean", "array", "object");

    private FunctionResults() {}

    /** Whether nothing speaks against the call in this place. */
    static boolean check(Intrinsic call, Schema schema, Subject subject, IndexedTemplate template, Verdict verdict) {
        List<String> wanted = schema.texts("type");
        if (!call.isKnown()) {
            boolean takesAnyKey = wanted.isEmpty() || (wanted.contains("object") && !schema.has("properties"));
            if (!takesAnyKey && !template.transforms().excusesKey(call.key(), Intrinsic.OF_VALUES)) {
                verdict.add(Violation.of(Violation.Breach.SYNTAX, call.key(), subject, "")
                        .saying(Wording.quote(call.name()) + " is not a function")
                        .noting(Spelling.hint(call.name(), Intrinsic.OF_VALUES)));
            }
            return takesAnyKey;
        }
        List<String> given = types(call, template);
        if (!wanted.isEmpty() && Collections.disjoint(wanted, given)) {
            verdict.add(Violation.of(
                    Violation.Breach.TYPE,
                    call.node(),
                    subject,
                    "must be " + TypeKeyword.described(wanted) + ", but this " + call.name() + " gives "
                            + TypeKeyword.described(given.subList(0, 1))));
            return false;
        }
        String format = schema.text("format");
        if (format == null || !format.startsWith("AWS::")) {
            return true;
        }
        String other = otherFormat(call, format, template);
        if (other != null) {
            verdict.add(Violation.of(
                    Violation.Breach.VALUE,
                    call.node(),
                    subject,
                    "must be " + TextFormats.described(format) + ", but this " + call.name() + " gives " + other));
        }
        return other == null;
    }

    /** The schema types that the result may pass for. */
    static List<String> types(Intrinsic call, IndexedTemplate template) {
        return switch (call.name()) {
            case "Fn::Base64",
                    "Fn::Join",
                    "Fn::Sub",
                    "Fn::ToJsonString",
                    "Fn::Length",
                    "Fn::ImportValue",
                    "Fn::GetStackOutput" -> SCALAR;
            case "Fn::Cidr", "Fn::GetAZs", "Fn::Split", "Fn::RefAll", "Fn::ValueOfAll" -> LIST;
            case "Fn::FindInMap" -> call.item(3) == null ? SCALAR_OR_LIST : ANY;
            case "Ref" -> ofReference(call.argument().string(), template);
            case "Fn::GetAtt" -> ofAttribute(attribute(call, template));
            default -> ANY;
        };
    }

    public static List<String> ofReference(@Nullable String name, IndexedTemplate template) {
        Node parameter = template.declaration(Section.PARAMETERS, name);
        String type = parameter == null ? null : WrittenValues.text(parameter.get("Type"));
        if (type == null || !ParameterTypes.isType(type)) {
            return ANY;
        }
        return ParameterTypes.isList(type) ? LIST : SCALAR;
    }

    public static List<String> ofAttribute(@Nullable Schema attribute) {
        List<String> types = attribute == null ? List.of() : attribute.texts("type");
        return types.size() != 1 || types.contains("object") ? ANY : types.contains("array") ? LIST : SCALAR;
    }

    private static @Nullable Schema attribute(Intrinsic call, IndexedTemplate template) {
        DeclaredResource resource = template.target(call.node());
        String name = WrittenValues.text(call.item(1));
        return resource == null || name == null ? null : attribute(resource, name, template);
    }

    public static @Nullable Schema attribute(DeclaredResource resource, String name, IndexedTemplate template) {
        Node type = resource.isCustom() ? null : template.catalog().type(resource.type());
        Schema attributes = type == null ? null : Schema.of(type).child("attributes");
        return attributes == null ? null : attributes.child(name);
    }

    /** What the call gives, where that is known to be something other than the format. */
    private static @Nullable String otherFormat(Intrinsic call, String format, IndexedTemplate template) {
        DeclaredResource resource = template.target(call.node());
        Node type = resource == null || resource.isCustom()
                ? null
                : template.catalog().type(resource.type());
        if (resource == null || type == null) {
            return null;
        }
        Schema attribute = call.is("Ref") ? null : attribute(call, template);
        List<String> given = call.is("Ref")
                ? Schema.of(type).texts("refFormats")
                : attribute == null ? List.of() : attribute.texts("format");
        if (call.is("Ref") && isGroupOfVpc(resource)) {
            given = List.of("AWS::EC2::SecurityGroup.Id");
        }
        if (given.isEmpty() && "Arn".equals(WrittenValues.text(call.item(1))) && !format.endsWith(".Arn")) {
            return "an ARN";
        }
        if (given.isEmpty()) {
            return call.is("Ref") && resource.is("AWS::IAM::Role") ? "a role's name" : null;
        }
        return given.contains(format) ? null : TextFormats.described(given.get(0));
    }

    /** A security group stands for its name only where it names no VPC. */
    private static boolean isGroupOfVpc(DeclaredResource resource) {
        return resource.is("AWS::EC2::SecurityGroup")
                && WrittenValues.presence(resource.property("VpcId")) == SchemaDialect.Occurrence.PRESENT;
    }
}
