package dev.stackc.cli.command.cloud;

import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.args.TypedArguments;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.rollout.Selection;
import dev.stackc.deploy.session.Choices;
import dev.stackc.deploy.session.DeployTarget;
import dev.stackc.project.Target;
import dev.stackc.source.Fault;
import dev.stackc.template.EngineName;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Declares and reads the options that the cloud commands share. */
record CloudOptions(Invocation invocation) {
    private static final Duration STANDARD_TIMEOUT = Duration.ofHours(1);

    private static final int STANDARD_JOBS = 4;
    private static final String COPY = "copy";

    /** Each gives the key of {@code deploy:} with the same name, where there is no project to give it. */
    private static final List<String> ONE_SHOT = List.of("--name", "--cloud", "--profile", "--region", "--bucket");

    static void declareTarget(Declaration declaration) {
        declaration.arguments("TARGET", "0..1", "STACK or STACK/ENVIRONMENT. Needed, unless --template is given.");
    }

    static void declareTargets(Declaration declaration) {
        declaration
                .arguments("TARGET", "0..*", "STACK, STACK/ENVIRONMENT, or a pattern such as '*/prod'.")
                .flag("--all", "Every target that has a deploy:.")
                .option("--jobs", "N", "How many targets to work on at a time. Default: " + STANDARD_JOBS + ".");
    }

    static void declareChange(Declaration declaration) {
        declaration
                .flag("-y --yes", "Do not ask. Without a terminal, deploy and delete need it.")
                .flag("--adopt", "Accept a stack that is untagged, or belongs to another target or project.")
                .flag("--no-wait", "Return as soon as the cloud has accepted the request.");
    }

    static void declareSubmission(Declaration declaration) {
        declaration
                .flag("--with-dependencies", "Also take the targets that the named ones need.")
                .repeated("--parameter", "KEY=VALUE", "A stack parameter. Wins over deploy.parameters.")
                .repeated("--environment-file", "FILE", "A Heat environment, applied after deploy.environment_files.")
                .option("--bucket", "BUCKET", "With --template: the S3 bucket for large and nested templates.")
                .repeated("--capability", "NAME", "With --template: a further CloudFormation capability.")
                .repeated("--tag", "KEY=VALUE", "With --template: a tag for the stack.");
    }

    static void declareRest(Declaration declaration) {
        declaration
                .option(
                        "--timeout",
                        "TIME",
                        "The longest wait for the cloud: seconds, or such as 30m or 2h. Default: 1h.")
                .option(
                        "--template",
                        "FILE",
                        "Work from this one template, without a project. With --engine copy, it is sent as it is.")
                .option("--name", "NAME", "With --template: the stack's name.")
                .option("--cloud", "CLOUD", "With --template: the cloud in clouds.yaml.")
                .option("--profile", "PROFILE", "With --template: the AWS profile.")
                .option("--region", "REGION", "With --template: the region.")
                .project();
    }

    Choices choices() {
        return new Choices(
                invocation.flag("--adopt"),
                invocation.flag("--force"),
                invocation.flag("--recreate"),
                invocation.flag("--repair"),
                !invocation.flag("--no-wait"),
                !invocation.flag("--no-wait-for"),
                invocation.flag("--save"),
                timeout());
    }

    int jobs() {
        String typed = invocation.option("--jobs");
        if (typed != null && !typed.matches("[1-9]\\d{0,2}")) {
            throw Fault.usage("--jobs takes a whole number from 1 to 999");
        }
        return typed == null ? STANDARD_JOBS : Integer.parseInt(typed);
    }

    private Duration timeout() {
        String typed = invocation.option("--timeout");
        if (typed == null) {
            return STANDARD_TIMEOUT;
        }
        if (!typed.matches("[1-9]\\d{0,5}[smh]?")) {
            throw Fault.usage("--timeout takes a number of seconds, or a time such as 90s, 30m or 2h");
        }
        int unit = typed.endsWith("h") ? 3600 : typed.endsWith("m") ? 60 : 1;
        return Duration.ofSeconds(Long.parseLong(typed.replaceFirst("[smh]", "")) * unit);
    }

    boolean isOneShot() {
        return invocation.flag("--template");
    }

    /** Whether the command line can stand for more than one target, so that a report's shape does not hang on the project. */
    boolean namesSeveral() {
        return invocation.arguments().size() > 1
                || invocation.flag("--all")
                || invocation.flag("--with-dependencies")
                || invocation.arguments().stream().anyMatch(Selection::isPattern);
    }

    Compiler compiler(boolean noneMeansAll) {
        String template = invocation.option("--template");
        long ways = Stream.of(!invocation.arguments().isEmpty(), invocation.flag("--all"), template != null)
                .filter(given -> given)
                .count();
        if (ways > 1 || (ways == 0 && !noneMeansAll)) {
            throw Fault.usage("name one target or more, or else give --template FILE and --name NAME")
                    .note("stackc list shows the targets");
        }
        if (template != null && (invocation.option("--name") == null || invocation.option("-C") != null)) {
            throw Fault.usage(
                    invocation.option("-C") != null
                            ? "--template takes no project, so no -C"
                            : "--template needs --name");
        }
        // Whoever runs the command chose these files, so they may lie outside the project.
        List<String> paths = new ArrayList<>(invocation.repeated("--allow-path"));
        paths.addAll(invocation.repeated("--environment-file"));
        Options options = options().allow(invocation.repeated("--allow-env"), paths);
        return template != null
                ? Compiler.ofTemplate(template, options)
                : Compiler.open(invocation.projectFolder(), options);
    }

    private Options options() {
        if (!isOneShot() || !COPY.equals(invocation.option("--engine"))) {
            return invocation.options();
        }
        Map<String, List<String>> others = new HashMap<>(invocation.words().options());
        others.remove("--engine");
        return new Invocation(new TypedArguments(invocation.arguments(), others), invocation.terminal())
                .options()
                .engine(EngineName.COPY);
    }

    DeployTarget subject(Target target) {
        return (isOneShot() ? oneShot(target) : DeployTarget.of(target))
                .withParameters(pairs("--parameter"))
                .withEnvironments(invocation.repeated("--environment-file").stream()
                        .map(invocation::path)
                        .toList());
    }

    List<Target> targets(Compiler compiler, CloudRun.Ordering sequence, boolean takesStacks) {
        if (isOneShot()) {
            return compiler.project().targets();
        }
        for (String option : Stream.concat(ONE_SHOT.stream(), Stream.of("--capability", "--tag"))
                .toList()) {
            if (invocation.flag(option)) {
                throw Fault.usage(option + " goes with --template; a target takes this from deploy: in stackc.yaml");
            }
        }
        if (sequence == CloudRun.Ordering.ONE && namesSeveral()) {
            throw Fault.usage("this command takes one target");
        }
        List<Target> targets = Selection.of(compiler, invocation.arguments(), takesStacks);
        for (Target target : targets) {
            // Inputs from outside are saved by the target that reads them, which may have no stack.
            if (target.stack().deploy() == null && !(sequence == CloudRun.Ordering.ONE && invocation.flag("--save"))) {
                throw Fault.usage("the stack \"" + target.stack().name() + "\" has no \"deploy\" in stackc.yaml");
            }
        }
        return targets;
    }

    private DeployTarget oneShot(Target target) {
        DeployTarget subject = DeployTarget.of(target)
                .withOwner(Objects.requireNonNull(invocation.option("--name")))
                .with("tags", Json.strings(pairs("--tag")))
                .with("capabilities", ListValue.ofStrings(invocation.repeated("--capability")));
        for (String option : ONE_SHOT) {
            String value = invocation.option(option);
            subject = value == null ? subject : subject.with(option.substring("--".length()), Str.of(value));
        }
        return subject;
    }

    private Map<String, String> pairs(String option) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : invocation.repeated(option)) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw Fault.usage(option + " takes KEY=VALUE");
            }
            pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return pairs;
    }
}
