package dev.stackc.check.userdata;

import dev.stackc.check.Reporter;
import dev.stackc.check.userdata.rule.MimeRequired;
import dev.stackc.check.userdata.rule.UserDataHelperTarget;
import dev.stackc.shell.Shell;
import dev.stackc.shell.ShellScript;
import dev.stackc.shell.ShellWord;
import dev.stackc.shell.SimpleCommand;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a CloudFormation stack's user data says of the stack around it, and what other resources ask of it. */
final class AwsUserData {
    private static final Pattern HELPER = Pattern.compile("cfn-(signal|init) (?:[^\\n\\\\]|\\\\\\n?)*+");

    private final Resource owner;
    private final ResolvedStack stack;
    private final Term.Scalar value;
    private final SourceFile file;
    private final Reporter reporter;

    /** The file has the value's text. */
    AwsUserData(Resource owner, ResolvedStack stack, Term.Scalar value, SourceFile file, Reporter reporter) {
        this.owner = owner;
        this.stack = stack;
        this.value = value;
        this.file = file;
        this.reporter = reporter;
    }

    void check() {
        // A macro may add resources.
        if (stack.notExpanded().isEmpty()) {
            checkHelpers();
        }
        if (owner.is("AWS::EC2::LaunchTemplate")) {
            checkUsers();
        }
    }

    private void checkHelpers() {
        Matcher helper = HELPER.matcher(file.text());
        while (helper.find()) {
            List<SimpleCommand> commands =
                    ShellScript.parse(helper.group(), Shell.BASH).commands();
            boolean comment =
                    file.lineSpan(file.line(helper.start())).stripped().text().startsWith("#");
            for (SimpleCommand command : comment ? List.<SimpleCommand>of() : commands) {
                Span stackName = option(command, helper.start(), "--stack", "-s");
                Span resource = option(command, helper.start(), "--resource", "-r");
                if (command.name().startsWith("cfn-")
                        && stackName != null
                        && resource != null
                        && isThisStack(stackName)) {
                    checkTarget(command.name(), resource);
                }
            }
        }
    }

    /** The value of an option, without its quotes; null where it is not given, or the shell works it out. */
    private @Nullable Span option(SimpleCommand command, int offset, String name, String letter) {
        for (int i = 1; i < command.words().size(); i++) {
            boolean joined = command.argument(i).startsWith(name + "=");
            if (joined
                    || command.argument(i - 1).equals(name)
                    || command.argument(i - 1).equals(letter)) {
                String given = command.argument(i).substring(joined ? name.length() + 1 : 0);
                ShellWord word = command.words().get(i);
                int at = file.span(offset + word.start(), offset + word.end())
                        .text()
                        .lastIndexOf(given);
                int start = offset + word.start() + at;
                return given.isEmpty() || at < 0 ? null : file.span(start, start + given.length());
            }
        }
        return null;
    }

    private boolean isThisStack(Span name) {
        for (Term.Gap gap : value.gaps()) {
            if (gap.offset() == name.start() && gap.end() == name.end()) {
                return gap.value() instanceof Term.Unknown call
                        && call.function().equals("Ref")
                        && String.valueOf(call.arguments().get(0).text()).matches("AWS::Stack(Name|Id)");
            }
        }
        return owner.parent() == null
                && name.text().equals(stack.inputs().settings().name());
    }

    private void checkTarget(String helper, Span name) {
        List<String> names = new ArrayList<>();
        for (Resource resource : stack.resources()) {
            names.add(resource.name());
            if (resource.name().equals(name.text())) {
                Term metadata = resource.settings().get("Metadata");
                if (helper.equals("cfn-init") && metadata == null) {
                    reporter.report(
                            UserDataHelperTarget.RULE,
                            name,
                            Wording.quote(name.text()) + " has no Metadata, so cfn-init fails");
                } else if (helper.equals("cfn-signal")
                        && resource.type().matches(".*::Launch(Template|Configuration)")) {
                    reporter.report(Diagnostic.of(
                                    UserDataHelperTarget.RULE,
                                    name,
                                    Wording.quote(name.text()) + " cannot wait for a signal")
                            .note("name the instance or the group that has the CreationPolicy"));
                }
                return;
            }
        }
        reporter.report(Diagnostic.of(
                        UserDataHelperTarget.RULE,
                        name,
                        Wording.quote(name.text()) + " is not a resource of this stack, so " + helper + " fails")
                .note(reporter.hint(name.text(), names)));
    }

    /** EKS and Batch add their own part to a launch template's user data, and so take only an archive. */
    private void checkUsers() {
        String type = UserDataPart.typeOf(file.text());
        Term data = owner.properties().get("LaunchTemplateData");
        if (!(data instanceof Term.Fields)
                || !(type.equals(UserDataPart.SCRIPT) || type.equals(UserDataPart.CLOUD_CONFIG))) {
            return;
        }
        for (Resource user : stack.resources()) {
            boolean nodes = user.is("AWS::EKS::Nodegroup") && data.get("ImageId") == null;
            Term holder = nodes
                    ? user.properties()
                    : user.is("AWS::Batch::ComputeEnvironment")
                            ? user.properties().get("ComputeResources")
                            : null;
            Term template = holder == null ? null : holder.get("LaunchTemplate");
            if (template instanceof Term.Fields && user.presence().mayBeCreated() && isOwner(template)) {
                reporter.report(Diagnostic.of(
                                MimeRequired.RULE,
                                file.firstLine(),
                                Wording.quote(user.name())
                                        + " adds a part of its own to this user data, and refuses any that is no MIME archive")
                        .note("make it a part of a multipart/mixed message"));
            }
        }
    }

    private boolean isOwner(Term template) {
        Term own = owner.properties().get("LaunchTemplateName");
        for (Map.Entry<String, Term.Field> field : template.fields().entrySet()) {
            Term given = field.getValue().value();
            if (field.getKey().endsWith("Name")
                    ? own != null && own.sameAs(given) == Truth.TRUE
                    : field.getKey().endsWith("Id")
                            && given instanceof Term.Reference id
                            && id.target().equals(owner)) {
                return true;
            }
        }
        return false;
    }
}
