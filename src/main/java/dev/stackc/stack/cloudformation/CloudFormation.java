package dev.stackc.stack.cloudformation;

import dev.stackc.document.Document;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.Attachment;
import dev.stackc.stack.Documents;
import dev.stackc.stack.Expansion;
import dev.stackc.stack.Platform;
import dev.stackc.stack.ResolveOptions;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** AWS CloudFormation. */
public record CloudFormation() implements Platform {
    /** The function of an unknown value that Parameter Store holds. */
    public static final String STORED = "ssm";

    static final String STACK = "AWS::CloudFormation::Stack";

    @Override
    public String label() {
        return "cloudformation";
    }

    @Override
    public String key(String heatKey) {
        return switch (heatKey) {
            case "depends_on" -> "DependsOn";
            case "get_resource" -> "Ref";
            case "get_attr" -> "Fn::GetAtt";
            case "if" -> "Fn::If";
            default -> Character.toUpperCase(heatKey.charAt(0)) + heatKey.substring(1);
        };
    }

    @Override
    public Node canonical(Node root) {
        return ShortTags.expand(root);
    }

    @Override
    public boolean hides(Node declaration) {
        return declaration.get("NoEcho") instanceof ScalarNode flag
                && flag.toValue().str().equalsIgnoreCase("true");
    }

    @Override
    public List<Attachment> attachments(StackInputs inputs, Documents documents) {
        List<Attachment> found = new ArrayList<>();
        List<SourceFile> templates = new ArrayList<>(List.of(inputs.template()));
        for (int next = 0; next < templates.size(); next++) {
            SourceFile from = templates.get(next);
            Document document = documents.document(from);
            for (ScalarNode url : document == null
                    ? List.<ScalarNode>of()
                    : nestedUrls(document.root().get("Resources"))) {
                Attachment attachment = Attachment.find(from, url, true, inputs.files());
                found.add(attachment);
                if (attachment.file() != null && !templates.contains(attachment.file())) {
                    templates.add(attachment.file());
                }
            }
        }
        return found;
    }

    private static List<ScalarNode> nestedUrls(@Nullable Node resources) {
        List<ScalarNode> urls = new ArrayList<>();
        for (MapNode.Entry entry : WrittenValues.entries(resources)) {
            Node resource = entry.value();
            Node properties = resource.get("Properties");
            if (resource.items().size() == 3) {
                urls.addAll(nestedUrls(resource.items().get(2)));
            } else if (STACK.equals(WrittenValues.text(resource.get("Type")))
                    && properties != null
                    && properties.get("TemplateURL") instanceof ScalarNode url
                    && url.tag() == null) {
                urls.add(url);
            }
        }
        return urls;
    }

    @Override
    public ResolvedStack resolve(StackInputs inputs, ResolveOptions options) {
        Map<String, Term> given = new HashMap<>();
        for (MapNode.Entry entry : inputs.parameters()) {
            if (!entry.value().isNull()) {
                given.put(entry.name(), Term.data(entry.value()));
            }
        }
        return new CloudFormationStack(
                new CloudFormationStack.Shared(inputs, options, new Expansion(options.budget()), new HashMap<>()),
                inputs.template(),
                given,
                null);
    }

    @Override
    public TypeFacts types() {
        return new CloudFormationTypes();
    }
}
