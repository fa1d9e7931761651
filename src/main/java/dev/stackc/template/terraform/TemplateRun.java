package dev.stackc.template.terraform;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Trail;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.template.RenderContext;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclBridge;
import dev.stackc.template.terraform.function.HclFunctions;
import dev.stackc.template.terraform.function.HclHost;
import dev.stackc.template.terraform.syntax.HclExpr;
import dev.stackc.template.terraform.syntax.HclTemplate;
import dev.stackc.template.terraform.syntax.ShellCollision;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One render of one template: a target's file, or what {@code templatefile} or {@code templatestring} names. */
final class TemplateRun implements Surroundings, HclHost {
    private final TerraformEngine engine;
    private final RenderContext context;
    private final Evaluation evaluation;
    private final Map<String, Hcl> values;

    /** A nested template sees only the variables that it was given. */
    private final boolean nested;

    TemplateRun(
            TerraformEngine engine, RenderContext context, @Nullable Map<String, Hcl> given, @Nullable Trail trail) {
        this.engine = engine;
        this.context = context;
        this.evaluation = new Evaluation(this, context.budget(), context.trace(), trail);
        this.values = given == null ? new HashMap<>() : given;
        this.nested = given != null;
    }

    Str file(HclTemplate template) {
        check(template);
        return evaluation.writer().file(template.content());
    }

    /** As in Terraform, every variable must be set, even one in a branch that is not taken. */
    private void check(HclTemplate template) {
        List<Diagnostic> faults = new ArrayList<>(template.faults());
        Set<String> known =
                nested ? values.keySet() : new HashSet<>(context.variables().names());
        Span reported = null;
        for (HclExpr.Reference reference : template.variables()) {
            if (!known.contains(reference.name())
                    && !(reported != null && reported.contains(reference.span()))
                    && faults.size() < 100) {
                faults.add(undefined(reference));
                reported = ShellCollision.extent(reference.span());
            }
        }
        if (!faults.isEmpty()) {
            faults.sort(Comparator.comparingInt(
                    fault -> fault.span() == null ? 0 : fault.span().start()));
            throw new Fault(faults);
        }
        context.budget().spend(template.variables().size());
    }

    private Diagnostic undefined(HclExpr.Reference reference) {
        String name = reference.name();
        if (nested) {
            return Diagnostic.of(
                            TemplateUndefined.RULE,
                            reference.span(),
                            "\"" + name + "\" is not among the variables that this template is given")
                    .note(Spelling.hint(name, values.keySet()))
                    .note(ShellCollision.hint(reference.span()));
        }
        context.trace().read(name, reference.span());
        Diagnostic undefined = context.undefined(name, reference.span(), List.of());
        boolean isModulePath = List.of("var", "local", "path").contains(name)
                && reference
                        .span()
                        .file()
                        .text()
                        .startsWith(".", reference.span().end());
        return undefined.note(
                isModulePath
                        ? "a template sees variables by their bare names, and paths start from its own folder"
                        : ShellCollision.hint(reference.span()));
    }

    @Override
    public Hcl variable(HclExpr.Reference reference) {
        if (!nested) {
            context.trace().read(reference.name(), reference.span());
        }
        Hcl value = values.get(reference.name());
        if (value == null) {
            Value read = nested ? null : context.variables().read(reference.name(), context);
            if (read == null) {
                throw new Fault(undefined(reference));
            }
            value = HclBridge.fromVariable(read);
            values.put(reference.name(), value);
        }
        return value;
    }

    @Override
    public Hcl call(String function, List<Hcl> arguments, Span site) {
        return HclFunctions.call(function, arguments, this, site);
    }

    @Override
    public RenderContext context() {
        return context;
    }

    @Override
    public Hcl render(SourceFile file, Map<String, Hcl> variables, Span site) {
        context.budget().enter();
        try {
            HclTemplate template = file.path() == null ? HclTemplate.parse(file) : engine.parse(file);
            Trail trail =
                    new Trail(Trail.Step.INCLUDE, site, evaluation.writer().trail());
            TemplateRun inner = new TemplateRun(engine, context, variables, trail);
            inner.check(template);
            return inner.evaluation.evaluate(template.content(), null);
        } finally {
            context.budget().leave();
        }
    }
}
