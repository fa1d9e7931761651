package dev.stackc.check.heat;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.Reporter;
import dev.stackc.check.StackCheck;
import dev.stackc.check.Validator;
import dev.stackc.check.heat.network.AddressCheck;
import dev.stackc.check.heat.network.RouterCheck;
import dev.stackc.check.heat.property.GivenProperties;
import dev.stackc.check.heat.property.LinkCheck;
import dev.stackc.check.heat.property.PropertyCombinations;
import dev.stackc.check.userdata.UserDataCheck;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Wording;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.Heat;
import dev.stackc.stack.heat.HeatResolution;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.HeatStack;
import dev.stackc.stack.heat.Implementation;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatUnknownParameter;
import dev.stackc.stack.heat.template.HeatFindings;
import java.util.ArrayList;
import java.util.List;

/** Checks a HOT template, with the templates, files and user data that it holds. */
public final class HeatValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        List<SourceFile> outputs = context.outputs(Kind.HEAT);
        if (outputs.indexOf(file) > 0) {
            // A target's templates are checked together, so that a nested one gets the values that its parent passes.
            return;
        }
        List<StackInputs> stacks = new ArrayList<>();
        for (StackInputs inputs : context.stacks()) {
            if (inputs.platform() instanceof Heat
                    && (outputs.contains(file) || inputs.template().equals(file))) {
                stacks.add(inputs);
            }
        }
        if (stacks.isEmpty()) {
            stacks.add(StackInputs.of(new Heat(), file, context.files()));
        }
        List<SourceFile> unread = new ArrayList<>(outputs.contains(file) ? outputs : List.of());
        for (StackInputs inputs : stacks) {
            unread.remove(inputs.template());
        }
        UserDataCheck userData = new UserDataCheck(context);
        for (int i = 0; i < stacks.size(); i++) {
            StackInputs inputs = stacks.get(i);
            for (SourceFile environment : inputs.environments()) {
                context.check(environment, Kind.HEAT_ENVIRONMENT);
            }
            HeatResolution resolution = new HeatResolution(inputs, context.resolveOptions());
            try {
                HeatStack stack = resolution.root();
                check(stack, userData);
                if (stacks.size() == 1
                        && stack.notExpanded().stream()
                                .noneMatch(part -> part.address().isEmpty())) {
                    checkGivenNames(resolution, stack);
                }
                unread.removeIf(resolution::hasRead);
                for (SourceFile unused : i == stacks.size() - 1 ? unread : List.<SourceFile>of()) {
                    if (!resolution.hasRead(unused)) {
                        check(resolution.unused(unused), userData);
                    }
                }
                checkWholeStack(resolution, stack, context);
            } finally {
                report(resolution.findings(), context.reporter());
            }
        }
    }

    private static void checkGivenNames(HeatResolution resolution, HeatStack stack) {
        for (ScalarNode name : resolution.givenNames()) {
            if (!stack.parameters().containsKey(name.text())) {
                String message = Wording.quote(name.text()) + " is not a parameter of "
                        + stack.file().name();
                resolution
                        .findings()
                        .missing(
                                HeatUnknownParameter.RULE,
                                name.span(),
                                message,
                                name.text(),
                                stack.parameters().keySet());
            }
        }
    }

    /** A fault often hides a use, so what seems unused or unwise is worth a word only in a sound stack. */
    private static void checkWholeStack(HeatResolution resolution, HeatStack stack, CheckContext context) {
        boolean sound = !resolution.findings().hasErrors();
        for (HeatStack use : sound ? List.copyOf(resolution.firstUses()) : List.<HeatStack>of()) {
            UnusedCheck.check(use, resolution.findings());
        }
        for (StackCheck check : HeatRules.checks()) {
            if (sound || check.rule().severity() == Severity.ERROR) {
                check.check(stack, context);
            }
        }
    }

    private static void check(HeatStack stack, UserDataCheck userData) {
        stack.resolveAll();
        for (HeatResource resource : stack.resources()) {
            check(resource, userData);
        }
        CycleCheck.check(stack.resources(), stack.position());
        RouterCheck.check(stack.resources(), stack.position());
    }

    /** Like Heat, the check takes the first member of a group for all. */
    private static void check(HeatResource resource, UserDataCheck userData) {
        Position position = resource.position();
        Term properties = resource.properties();
        String type = resource.implementation().builtinName();
        if (resource.isSound() && resource.implementation() instanceof Implementation.Builtin builtin) {
            PropertyCombinations.check(
                    builtin.type(),
                    new GivenProperties(properties, builtin.type().properties(), resource.span(), position));
        }
        HeatStack nested = resource.nested();
        if (nested != null) {
            check(nested, userData);
        }
        for (HeatResource member : resource.sampleMembers()) {
            check(member, userData);
        }
        AddressCheck.check(type, properties, position);
        LinkCheck.check(type, properties, resource.stack(), position);
        if (!position.isDormant()) {
            userData.check(resource, resource.stack());
        }
    }

    static void report(HeatFindings findings, Reporter reporter) {
        for (Fault fault : findings.faults()) {
            reporter.report(fault);
        }
        for (HeatFindings.Finding finding : findings.inOrder()) {
            String missing = finding.missing();
            if (missing == null) {
                reporter.report(Diagnostic.of(finding.rule(), finding.span(), finding.message())
                        .note(finding.note()));
            } else {
                reporter.reportMissing(
                        finding.rule(),
                        ScalarNode.verbatim(finding.span()),
                        finding.message(),
                        missing,
                        findings.candidates(finding));
            }
        }
    }
}
