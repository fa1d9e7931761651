package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.check.cloudformation.rule.service.CloudFormationMismatch;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports what a service would say of one resolved resource. */
record ServiceFindings(Resource resource, IndexedTemplate template) {
    Term properties() {
        return resource.properties();
    }

    void report(Rule rule, Term value, String message, @Nullable String note) {
        template.findings().report(rule, value.span(), message, note);
    }

    void wrong(Term value, String message) {
        report(CloudFormationPropertyValue.RULE, value, message, null);
    }

    /** For a value that does not go with another, mostly of another resource. */
    void mismatch(Term value, String message) {
        report(CloudFormationMismatch.RULE, value, message, null);
    }

    void needs(String what) {
        template.findings()
                .reportEach(
                        CloudFormationMissingProperty.RULE, resource.span(), resource.type() + " needs " + what, null);
    }

    /** Tells whether all names are among the declared, or may be. */
    boolean requireAmong(Rule rule, List<Term> names, List<Term> declared, String complaint) {
        Set<String> known = Terms.texts(declared);
        boolean among = true;
        for (Term name : names) {
            String text = Terms.text(name);
            if (known != null && text != null && !known.contains(text)) {
                report(
                        rule,
                        name,
                        Wording.quote(text) + complaint,
                        template.context().reporter().hint(text, known));
                among = false;
            }
        }
        return among;
    }

    /** The resources of a type in the same template that may be created. */
    List<Resource> others(String type) {
        List<Resource> found = new ArrayList<>();
        for (Resource other : template.resolved(type)) {
            if (other.presence().mayBeCreated()) {
                found.add(other);
            }
        }
        return found;
    }

    /** Those before this one that are certain to be created with it at some time. */
    List<Resource> earlierCompanions() {
        List<Resource> found = new ArrayList<>();
        for (Resource other : template.resolved(resource.type())) {
            if (other.equals(resource)) {
                break;
            }
            if (other.presence().isCreated()
                    || (other.presence().mayBeCreated() && resource.presence().isCreated())
                    || other.presence().equals(resource.presence())) {
                found.add(other);
            }
        }
        return found;
    }
}
