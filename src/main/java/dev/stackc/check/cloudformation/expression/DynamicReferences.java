package dev.stackc.check.cloudformation.expression;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.expression.CloudFormationDynamicReference;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The form of each dynamic reference, and whether CloudFormation resolves one where it stands. */
public final class DynamicReferences {
    private static final String OPENING = "{{resolve:";
    private static final String FORM = "^(ssm(-secure)?:[^:]+(:\\d+)?"
            + "|ssm(-secure)?:arn:([^:]*:){4}[^:]+(:\\d+)?"
            + "|secretsmanager:(arn:([^:]*:){4}secret:)?[^:]+(:(SecretString)?(:[^:]*){0,3})?)$";
    private static final List<String> TAKE_SECURE_STRINGS = List.of(
            "AWS::DirectoryService::MicrosoftAD/Password",
            "AWS::DirectoryService::SimpleAD/Password",
            "AWS::ElastiCache::ReplicationGroup/AuthToken",
            "AWS::IAM::User/LoginProfile/Password",
            "AWS::KinesisFirehose::DeliveryStream/RedshiftDestinationConfiguration/Password",
            "AWS::OpsWorks::App/AppSource/Password",
            "AWS::OpsWorks::Stack/CustomCookbooksSource/Password",
            "AWS::OpsWorks::Stack/RdsDbInstances/DbPassword",
            "AWS::RDS::DBCluster/MasterUserPassword",
            "AWS::RDS::DBInstance/MasterUserPassword",
            "AWS::Redshift::Cluster/MasterUserPassword");

    private final IndexedTemplate template;

    /** The kinds of reference that are resolved in a part of the template. */
    private enum Resolved {
        ALL,
        PARAMETERS,
        NONE
    }

    private DynamicReferences(IndexedTemplate template) {
        this.template = template;
    }

    public static void check(IndexedTemplate template) {
        if (!template.file().text().contains(OPENING)) {
            return;
        }
        DynamicReferences references = new DynamicReferences(template);
        for (DeclaredResource resource : template.resources()) {
            for (MapNode.Entry entry : resource.body().entries()) {
                Resolved resolved = switch (entry.name()) {
                    case "Properties" -> Resolved.ALL;
                    case "Metadata" -> Resolved.PARAMETERS;
                    default -> Resolved.NONE;
                };
                references.walk(entry.value(), resource.type(), resolved);
            }
        }
        for (MapNode.Entry output : template.declared(Section.OUTPUTS).values()) {
            references.walk(output.value().get("Value"), "", Resolved.PARAMETERS);
        }
        references.walk(template.root().get("Conditions"), "", Resolved.NONE);
    }

    /** The path is the resource's type and the keys below it, without lists and functions. */
    private void walk(@Nullable Node node, String path, Resolved resolved) {
        Intrinsic call = Intrinsic.of(node);
        if (node instanceof ScalarNode scalar && !Placeholder.isIn(scalar.text())) {
            String text = scalar.text();
            for (int start = text.indexOf(OPENING); start >= 0; start = text.indexOf(OPENING, start + 1)) {
                int end = text.indexOf("}}", start);
                if (end < 0) {
                    return;
                }
                reference(text.substring(start + OPENING.length(), end), scalar, path, resolved);
                start = end;
            }
        } else if (call != null) {
            // A reference that is put together is mostly meant to be handed on, as an export is.
            if (!call.is("Fn::Sub") && (!call.is("Fn::Join") || resolved == Resolved.ALL)) {
                walk(call.argument(), path, resolved);
            }
        } else if (node != null) {
            for (Node item : node.items()) {
                walk(item, path, resolved);
            }
            for (MapNode.Entry entry : node.entries()) {
                boolean property = entry.name().equals(ServerlessTransform.UNTRANSLATED);
                if (!PlainText.isTemplateItself(entry.name())) {
                    walk(entry.value(), path + "/" + entry.name(), property ? Resolved.ALL : resolved);
                }
            }
        }
    }

    private void reference(String reference, ScalarNode place, String path, Resolved resolved) {
        if (!reference.contains("${") && template.patterns().isAbsent(FORM, reference)) {
            report(
                    place,
                    Wording.quote(reference) + " is not a dynamic reference",
                    "write ssm:NAME[:VERSION], ssm-secure:NAME[:VERSION] or secretsmanager:ID[:SecretString:KEY]");
        } else if (reference.startsWith("ssm-secure:")
                && (resolved != Resolved.ALL || !TAKE_SECURE_STRINGS.contains(path))) {
            report(
                    place,
                    "an ssm-secure reference is not resolved here",
                    "only a few passwords take one; any property takes a secretsmanager reference");
        } else if (resolved == Resolved.NONE) {
            report(place, "a dynamic reference is not resolved here", null);
        } else if (resolved == Resolved.PARAMETERS && reference.startsWith("secretsmanager:")) {
            report(place, "a secretsmanager reference is resolved only in the properties of resources", null);
        }
    }

    private void report(Node place, String message, @Nullable String note) {
        template.findings().report(CloudFormationDynamicReference.RULE, place, message, note);
    }
}
