package dev.stackc.review.explain;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.project.Input;
import dev.stackc.project.Stack;
import dev.stackc.source.SourceFile;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.template.jinja.Outline;
import dev.stackc.vars.SecretSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates and conditions in a stack's part of {@code stackc.yaml} that no render evaluates. */
public final class ProjectTemplates {
    private ProjectTemplates() {}

    public static List<Outline> of(Stack stack) {
        List<Outline> outlines = new ArrayList<>();
        stack.exclude().forEach(condition -> outlines.add(Outline.ofCondition(condition.asFile("exclude"))));
        outlines.addAll(within(stack.deploy()));
        for (Input input : stack.inputs()) {
            outlines.addAll(within(input.from()));
            outlines.addAll(within(input.file()));
        }
        for (SecretSource secret : stack.secrets()) {
            Arrays.asList(secret.file(), secret.env(), secret.version(), secret.sample())
                    .forEach(part -> outlines.addAll(within(part)));
        }
        return outlines;
    }

    /** Those in any tree, such as a variable's value. */
    public static List<Outline> within(@Nullable Node node) {
        List<Outline> outlines = new ArrayList<>();
        if (node != null) {
            collect(node, false, outlines);
        }
        return outlines;
    }

    private static void collect(Node node, boolean isCondition, List<Outline> outlines) {
        if (node instanceof ScalarNode text && (isCondition || JinjaEngine.isTemplate(text.text()))) {
            SourceFile source = text.asFile(text.span().file().name());
            outlines.add(isCondition ? Outline.ofCondition(source) : Outline.of(source));
        }
        node.items().forEach(item -> collect(item, isCondition, outlines));
        node.entries().forEach(entry -> collect(entry.value(), entry.name().equals("when"), outlines));
    }
}
