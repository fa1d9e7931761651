package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.service.CloudFormationMismatch;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPipeline;
import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** CodePipeline's stages and artifacts, and the role of a CodeBuild project. */
final class Pipelines {
    private Pipelines() {}

    /** How many artifacts an action takes and gives. */
    private record Counts(int leastIn, int mostIn, int leastOut, int mostOut) {
        static @Nullable Counts of(String owner, String category, String provider) {
            return switch (owner + " " + category + " " + provider) {
                case "AWS Source S3",
                        "AWS Source CodeCommit",
                        "AWS Source ECR",
                        "AWS Source CodeStarSourceConnection",
                        "ThirdParty Source GitHub" -> new Counts(0, 0, 1, 1);
                case "AWS Build CodeBuild", "AWS Test CodeBuild" -> new Counts(1, 5, 0, 5);
                case "AWS Approval Manual" -> new Counts(0, 0, 0, 0);
                case "AWS Test DeviceFarm",
                        "AWS Deploy S3",
                        "AWS Deploy CodeDeploy",
                        "AWS Deploy ElasticBeanstalk",
                        "AWS Deploy OpsWorks",
                        "AWS Deploy ECS",
                        "AWS Deploy ServiceCatalog" -> new Counts(1, 1, 0, 0);
                case "AWS Deploy CloudFormation" -> new Counts(0, 10, 0, 1);
                case "ThirdParty Deploy AlexaSkillsKit" -> new Counts(0, 2, 0, 0);
                case "AWS Invoke Lambda", "Custom Build Jenkins", "Custom Test Jenkins" -> new Counts(0, 5, 0, 5);
                default -> null;
            };
        }
    }

    static void buildRole(ServiceFindings found) {
        for (Term id : Terms.at(found.properties(), "ServiceRole")) {
            String path = id instanceof Term.Reference role && role.target().is("AWS::IAM::Role")
                    ? Terms.text(role.target().properties(), "Path")
                    : null;
            if (path != null && !path.equals("/")) {
                found.report(
                        CloudFormationMismatch.RULE,
                        id,
                        "Ref gives the role's name without its path " + path + ", so CodeBuild cannot find it",
                        "use Fn::GetAtt with Arn");
            }
        }
    }

    static void stages(ServiceFindings found) {
        Term stages = found.properties().get("Stages");
        List<Term> made = new ArrayList<>();
        Set<String> certain = new HashSet<>();
        Truth first = Truth.TRUE;
        for (Term stage : stages == null ? List.<Term>of() : stages.items()) {
            made.addAll(Terms.at(stage, "Actions/*/OutputArtifacts/*/Name"));
            found.requireAmong(
                    CloudFormationPipeline.RULE,
                    Terms.at(stage, "Actions/*/InputArtifacts/*/Name"),
                    made,
                    " is not an output of an earlier action");
            for (Term action : Terms.at(stage, "Actions/*")) {
                category(action, first, found);
                counts(action, found);
                configuration(action, found);
            }
            for (Term action : items(stage, "Actions")) {
                for (Term output : items(action, "OutputArtifacts")) {
                    String name = Terms.text(output, "Name");
                    if (name != null && !certain.add(name)) {
                        fault(found, output, "an earlier action has the output " + Wording.quote(name) + " too");
                    }
                }
            }
            // A stage under a condition may be left out.
            first = stage instanceof Term.Fields ? Truth.FALSE : first.and(Truth.UNKNOWN);
        }
    }

    private static List<Term> items(Term mapping, String key) {
        Term list = mapping.get(key);
        return list == null ? List.of() : list.items();
    }

    private static void fault(ServiceFindings found, Term place, String message) {
        found.report(CloudFormationPipeline.RULE, place, message, null);
    }

    private static void category(Term action, Truth firstStage, ServiceFindings found) {
        Term category = Terms.get(action, "ActionTypeId/Category");
        String text = Terms.text(category);
        if (category != null && text != null && Truth.of(text.equals("Source")) == firstStage.not()) {
            fault(
                    found,
                    category,
                    text.equals("Source")
                            ? "a source action must stand in the first stage"
                            : "the first stage takes only source actions");
        }
    }

    private static void counts(Term action, ServiceFindings found) {
        Term type = action.get("ActionTypeId");
        String provider = String.valueOf(Terms.text(type, "Provider"));
        Counts counts = Counts.of(
                String.valueOf(Terms.text(type, "Owner")), String.valueOf(Terms.text(type, "Category")), provider);
        if (counts != null) {
            count(action, "InputArtifacts", counts.leastIn(), counts.mostIn(), provider, found);
            count(action, "OutputArtifacts", counts.leastOut(), counts.mostOut(), provider, found);
        }
    }

    private static void count(Term action, String key, int least, int most, String provider, ServiceFindings found) {
        int certain = 0;
        for (Term item : items(action, key)) {
            certain += item instanceof Term.Fields ? 1 : 0;
        }
        if (certain > most || Terms.at(action, key + "/*").size() < least) {
            fault(
                    found,
                    Objects.requireNonNullElse(action.get(key), action),
                    "this " + provider + " action takes " + (least == most ? "" + least : least + " to " + most) + " "
                            + key + ", but has " + certain);
        }
    }

    private static void configuration(Term action, ServiceFindings found) {
        Set<String> inputs = Terms.texts(Terms.at(action, "InputArtifacts/*/Name"));
        for (String key : List.of("TemplatePath", "TemplateConfiguration")) {
            Term path = Terms.get(action, "Configuration/" + key);
            String text = Terms.text(path);
            if (path != null
                    && text != null
                    && text.contains("::")
                    && inputs != null
                    && !inputs.contains(text.split("::", -1)[0])) {
                fault(
                        found,
                        path,
                        Wording.quote(text.split("::", -1)[0]) + " is not among the InputArtifacts of this action");
            }
        }
        for (Term role : Terms.at(action, "Configuration/RoleArn")) {
            String text = Terms.text(role);
            if ((text != null && !text.startsWith("arn:") && !text.contains("#{"))
                    || (role instanceof Term.Reference id && id.target().is("AWS::IAM::Role"))) {
                fault(found, role, "\"RoleArn\" must be a role's ARN");
            }
        }
    }
}
