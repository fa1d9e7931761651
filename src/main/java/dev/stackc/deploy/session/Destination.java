package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.check.deploy.DeployNoStack;
import dev.stackc.check.deploy.DeployWrongStack;
import dev.stackc.check.suite.Platforms;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.masking.MaskedDiff;
import dev.stackc.project.OutputFile;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import dev.stackc.stack.StackSettings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a target's stack lives, and the guards against touching another. It needs no render where it can do without. */
final class Destination {
    private static final int OWNER_LENGTH = 64;
    private static final List<String> HEAT_KEYS = List.of("cloud", "environment_files");
    private static final List<String> AWS_KEYS = List.of(
            "profile",
            "bucket",
            Submission.CAPABILITIES,
            Submission.ROLE,
            Submission.PROTECTION,
            Submission.POLICY,
            Submission.NOTIFICATIONS);

    final Kind kind;
    final String template;
    final String name;
    final String owner;
    final Cloud cloud;

    final @Nullable String project;
    private final @Nullable String account;

    /** {@code rendered} is asked only where the templates' own text does not show which is the stack. */
    Destination(Workspace workspace, DeployTarget subject, Settings settings, Supplier<Compilation> rendered) {
        Map.Entry<String, Kind> stack = stack(workspace, subject.target(), settings, rendered);
        this.template = stack.getKey();
        this.kind = stack.getValue();
        String named = workspace.compiler().project().name();
        this.project = named == null ? null : Marks.fit(named, OWNER_LENGTH);
        this.name = name(settings, subject.target(), kind);
        this.owner = Marks.fit(subject.owner(), OWNER_LENGTH);
        this.account = settings.text("account");
        for (String key : kind == Kind.HEAT ? AWS_KEYS : HEAT_KEYS) {
            if (settings.value(key).truthy()) {
                throw settings.invalid(
                        key, "does not apply to a " + (kind == Kind.HEAT ? "Heat" : "CloudFormation") + " stack");
            }
        }
        this.cloud = workspace.clouds().of(kind, settings);
    }

    /** The path and the kind of the template that is sent. */
    static Map.Entry<String, Kind> stack(
            Workspace workspace, Target target, Settings settings, Supplier<Compilation> rendered) {
        Map<String, Kind> stacks = stacks(writtenKinds(workspace, target), settings);
        if (stacks.size() != 1) {
            Compilation compilation = rendered.get();
            Map<String, Kind> kinds = new LinkedHashMap<>();
            compilation.artifacts().forEach(artifact -> kinds.put(artifact.path(), artifact.kind()));
            // A template that another nests is no stack of its own.
            kinds.keySet()
                    .retainAll(compilation.stacks().inputs().stream()
                            .map(each -> each.template().name())
                            .toList());
            stacks = stacks(kinds, settings);
        }
        if (stacks.size() != 1) {
            throw noTemplate(target, settings);
        }
        return stacks.entrySet().iterator().next();
    }

    private static Map<String, Kind> writtenKinds(Workspace workspace, Target target) {
        Map<String, Kind> kinds = new LinkedHashMap<>();
        Compiler compiler = workspace.compiler();
        for (OutputFile file : target.stack().files()) {
            Path path = Sources.resolve(compiler.root(), file.template().text());
            if (file.kind() != null) {
                kinds.put(file.path(), Kind.named(file.kind()));
            } else if (compiler.sandbox().permits(path) && compiler.sandbox().isFile(path)) {
                kinds.put(
                        file.path(),
                        KindDetection.detect(
                                file.path(), compiler.sandbox().read(path).text()));
            }
        }
        return kinds;
    }

    private static Map<String, Kind> stacks(Map<String, Kind> kinds, Settings settings) {
        String named = settings.text("template");
        kinds.entrySet()
                .removeIf(file -> !file.getValue().isStack()
                        || (named != null && !file.getKey().equals(named)));
        return kinds;
    }

    private static Fault noTemplate(Target target, Settings settings) {
        String named = settings.text("template");
        List<String> files =
                target.stack().files().stream().map(OutputFile::path).toList();
        if (named != null && !files.contains(named)) {
            return settings.invalid("template", "must be one of the stack's files, and \"" + named + "\" is not")
                    .note(Spelling.hint(named, files));
        }
        if (named == null && files.size() > 1) {
            return settings.invalid("template", "must name the stack's Heat or CloudFormation template");
        }
        return new Fault(
                DeployInvalid.RULE,
                settings.place("template"),
                (named != null ? named : String.join("", files)) + " is neither a Heat nor a CloudFormation template");
    }

    private static String name(Settings settings, Target target, Kind kind) {
        String name = settings.written().get("name") == null
                ? target.name().replace('/', '-')
                : Objects.requireNonNullElse(settings.text("name"), "");
        boolean heat = kind == Kind.HEAT;
        if (!name.matches(heat ? "[A-Za-z][A-Za-z0-9_.-]{0,254}" : "[A-Za-z][A-Za-z0-9-]{0,127}")) {
            throw new Fault(DeployInvalid.RULE, settings.place("name"), "\"" + name + "\" cannot be a stack's name")
                    .note("a name starts with a letter, and holds only letters, digits"
                            + (heat ? ", \"_\", \".\" and \"-\"" : " and \"-\""));
        }
        return name;
    }

    /** Logs in, and refuses the credentials of any account but the one that the project names. */
    Account connect() {
        return connect(cloud, kind, account);
    }

    static Account connect(Cloud cloud, Kind kind, @Nullable String account) {
        Account reached = cloud.account();
        boolean matches = account == null
                || account.equals(reached.name())
                || account.equals(reached.id())
                || (kind == Kind.CLOUDFORMATION
                        && reached.id().replaceFirst("^0+", "").equals(account));
        if (!matches) {
            throw DeployCredentials.RULE.fault("the credentials are for the " + reached.noun() + " " + reached.name()
                    + ", and deploy.account allows only " + account);
        }
        return reached;
    }

    /** Such as "the stack web in AWS, account 123456789012, region eu-west-1". */
    String describe() {
        return "the stack " + name + " in " + cloud.account().describe();
    }

    /** Compares stacks as they are in this place. It connects. */
    MaskedDiff masking(Redactor redactor) {
        Account reached = cloud.account();
        return new MaskedDiff(
                Objects.requireNonNull(Platforms.of(kind)),
                new StackSettings(name, null, reached.region(), reached.id(), Map.of(), Map.of()),
                redactor);
    }

    /** The stack, which has to exist. */
    LiveStack require() {
        LiveStack stack = cloud.find(name);
        if (stack == null) {
            throw noStack();
        }
        return stack;
    }

    Fault noStack() {
        return DeployNoStack.RULE
                .fault("there is no stack " + name + " in " + cloud.account().describe())
                .note("deploy " + owner + " first");
    }

    /** The fault of a stack that is not this target's, or null. One without a project's tag goes to any project. */
    @Nullable
    Diagnostic foreign(LiveStack stack) {
        String tagged = stack.tags().get(Marks.TARGET);
        String theirs = stack.tags().get(Marks.PROJECT);
        if (theirs != null && !theirs.equals(project)) {
            return Diagnostic.of(
                    DeployWrongStack.RULE,
                    null,
                    "the stack " + name + " belongs to the project " + theirs
                            + (project == null ? ", and this one has no name" : ", not to " + project));
        }
        if (owner.equals(tagged)) {
            return null;
        }
        return Diagnostic.of(
                DeployWrongStack.RULE,
                null,
                tagged == null
                        ? "the stack " + name + " was not deployed by stackc: it has no " + Marks.TARGET + " tag"
                        : "the stack " + name + " belongs to " + tagged + ", not to " + owner);
    }

    void requireOwn(LiveStack stack, boolean adopt) {
        Diagnostic foreign = foreign(stack);
        if (foreign != null && !adopt) {
            throw new Fault(foreign.note("if it is the stack that you mean, pass --adopt"));
        }
    }
}
