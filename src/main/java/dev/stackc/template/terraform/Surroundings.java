package dev.stackc.template.terraform;

import dev.stackc.source.Span;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.syntax.HclExpr;
import java.util.List;

/** What lies outside an expression: a render, or nothing at all in a {@code .tfvars} file. */
interface Surroundings {
    Hcl variable(HclExpr.Reference reference);

    Hcl call(String function, List<Hcl> arguments, Span site);
}
