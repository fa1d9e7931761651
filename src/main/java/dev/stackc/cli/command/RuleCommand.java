package dev.stackc.cli.command;

import dev.stackc.check.suite.Rules;
import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.rule.RuleText;
import dev.stackc.cli.report.rule.RulesPage;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Map;

/** {@code stackc rule}. */
final class RuleCommand implements Command {
    @Override
    public String summary() {
        return "List the rules, or explain one with an example.";
    }

    @Override
    public List<String> ownFormats() {
        return List.of("markdown");
    }

    @Override
    public void declare(Declaration declaration) {
        declaration.arguments("ID", "0..1", "A rule, such as heat/cycle. Default: list them all.");
    }

    @Override
    public void run(Invocation invocation, Report report) {
        boolean markdown = report.format().equals("markdown");
        boolean all = invocation.arguments().isEmpty();
        List<Rule> rules =
                all ? Rules.all() : List.of(named(invocation.arguments().get(0)));
        if (all) {
            report.print(markdown ? RulesPage.of(rules) : RuleText.list(rules));
        } else {
            report.print(RuleText.explain(rules.get(0), markdown));
        }
        report.field(
                "rules",
                new ListValue(rules.stream().map(RuleCommand::described).toList()));
    }

    private static Rule named(String id) {
        Rule rule = Rules.named(id);
        if (rule == null) {
            throw Fault.usage("there is no rule " + Wording.quote(id))
                    .note(Spelling.hint(id, Rules.all().stream().map(Rule::id).toList()))
                    .note(
                            id.startsWith("policy/")
                                    ? "a policy is explained in its own file, and those of stackc:security in docs/policies.md"
                                    : "stackc rule lists the rules");
        }
        return rule;
    }

    private static Dict described(Rule rule) {
        Rule.Example example = rule.example();
        return Dict.of("id", Str.of(rule.id()))
                .with("severity", Str.of(rule.severity().label()))
                .with("adjustable", Bool.of(rule.isAdjustable()))
                .with("explanation", Str.of(rule.explanation()))
                .with(
                        "example",
                        example.wrong().isEmpty()
                                ? None.NONE
                                : Dict.of("command", Str.of("stackc " + example.arguments()))
                                        .with("wrong", files(example.wrong()))
                                        .with("right", files(example.right())));
    }

    private static Dict files(Map<String, String> texts) {
        Dict files = new Dict();
        texts.forEach((path, text) -> files.put(path, Str.of(text)));
        return files;
    }
}
