package dev.stackc.cli.report.rule;

import dev.stackc.check.suite.Rules;
import dev.stackc.source.Resources;
import dev.stackc.source.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes {@code docs/rules.md}. Its prose is {@code page.md}, in which a line such as {@code @heat} stands for the table
 * of the rules whose ids start so.
 */
public final class RulesPage {
    private RulesPage() {}

    public static String of(List<Rule> rules) {
        List<Rule> left = new ArrayList<>(rules);
        StringBuilder page = new StringBuilder();
        for (String line : Resources.text(RulesPage.class, "page.md").lines().toList()) {
            if (line.startsWith("@")) {
                List<String> topics = List.of(line.substring(1).split(" ", -1));
                table(
                        left,
                        rule -> topics.contains(topic(rule)) || (topics.contains("core") && Rules.isCore(rule.id())),
                        page);
            } else {
                page.append(line).append('\n');
            }
        }
        // A new topic is listed even before it has prose.
        while (!left.isEmpty()) {
            String topic = topic(left.get(0));
            page.append("\n## ").append(topic).append("\n\n");
            table(left, rule -> topic(rule).equals(topic), page);
        }
        return page.toString();
    }

    private static String topic(Rule rule) {
        return rule.id().split("/", -1)[0];
    }

    /** Moves the chosen rules from the list to the page. */
    private static void table(List<Rule> left, Predicate<Rule> chosen, StringBuilder page) {
        page.append("| Rule | Default | Finds |\n|---|---|---|\n");
        for (Rule rule : left.stream().filter(chosen).toList()) {
            page.append(String.join(
                    " | ",
                    "| `" + rule.id() + "`",
                    rule.severity().label() + (rule.isAdjustable() ? "" : ", fixed"),
                    rule.explanation().strip().replaceAll("\\s+", " ").replace("|", "\\|") + " |\n"));
        }
        left.removeIf(chosen);
    }
}
