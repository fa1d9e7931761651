package dev.stackc.cli.command.review;

import dev.stackc.cli.args.Command;
import dev.stackc.cli.args.Declaration;
import dev.stackc.cli.args.Invocation;
import dev.stackc.cli.report.Report;
import dev.stackc.cli.report.review.GraphText;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Placement;
import dev.stackc.compiler.Request;
import dev.stackc.project.Target;
import dev.stackc.review.diff.TargetState;
import dev.stackc.review.estate.Estate;
import dev.stackc.review.estate.EstateGraph;
import dev.stackc.review.graph.ResourceGraph;
import dev.stackc.source.Fault;
import dev.stackc.stack.StackInputs;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** {@code stackc graph}. */
final class GraphCommand implements Command {
    @Override
    public String summary() {
        return "Draw a target's resources, or how the targets need each other, as Mermaid or DOT.";
    }

    @Override
    public List<String> ownFormats() {
        return List.of("mermaid", "dot");
    }

    @Override
    public void declare(Declaration declaration) {
        declaration
                .arguments("TARGET", "0..1", "STACK or STACK/ENVIRONMENT. Default: the targets themselves.")
                .folder()
                .rendering();
    }

    @Override
    public void run(Invocation invocation, Report report) {
        if (invocation.arguments().size() > 1) {
            throw Fault.usage("graph takes one target");
        }
        Compiler compiler = invocation.compiler(report);
        if (invocation.arguments().isEmpty()) {
            List<Target> targets = compiler.project().targets();
            Estate estate = new Estate(compiler, targets);
            targets.forEach(each -> report.add(Placement.place(each, estate.faults(each))));
            draw(
                    Objects.requireNonNullElse(compiler.project().name(), "targets"),
                    EstateGraph.of(estate, targets),
                    report);
            return;
        }
        Target target = compiler.project().single(invocation.arguments().get(0));
        Compilation compilation = compiler.compile(target, Request.STAND_INS.withoutValidation());
        if (!ReviewCommands.isRendered(compilation, report)) {
            return;
        }
        Map<String, StackInputs> stacks = TargetState.of(compilation).stacks();
        if (stacks.isEmpty()) {
            throw Fault.usage(target.name() + " has no Heat or CloudFormation template to draw");
        }
        draw(target.name(), ResourceGraph.of(stacks), report);
    }

    private static void draw(String name, ResourceGraph graph, Report report) {
        report.print(report.format().equals("dot") ? GraphText.dot(name, graph) : GraphText.mermaid(graph));
        ListValue edges = new ListValue();
        for (ResourceGraph.Edge edge : graph.edges()) {
            Dict object = new Dict();
            object.put("from", Str.of(edge.from().path()));
            object.put("to", Str.of(edge.to().path()));
            object.put("uses_value", Bool.of(edge.usesValue()));
            edges.add(object);
        }
        report.field("resources", resources(graph.resources()));
        report.field("edges", edges);
    }

    private static ListValue resources(List<ResourceGraph.Vertex> resources) {
        ListValue list = new ListValue();
        for (ResourceGraph.Vertex resource : resources) {
            Dict object = new Dict();
            object.put("name", Str.of(resource.path()));
            object.put("type", Str.of(resource.type()));
            object.put(
                    "size", resource.size().isPresent() ? Int.of(resource.size().getAsLong()) : None.NONE);
            object.put("created", Bool.of(resource.created()));
            object.put("resources", resources(resource.inside()));
            list.add(object);
        }
        return list;
    }
}
