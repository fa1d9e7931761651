package dev.stackc.template.terraform.function;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.TemplateUnknownName;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclBridge;
import dev.stackc.value.Origin;
import java.util.List;

/** Finds a function by its name. The names are constants, so a family's class is loaded only when it is called. */
public final class HclFunctions {
    /** These two take expressions and not values, so the evaluator answers them. */
    private static final String LAZY = " can try ";

    /** These do not visit their arguments, so a loop may call them on a large collection. */
    private static final String CONSTANT_TIME = " length element lookup ";

    private HclFunctions() {}

    public static List<String> names() {
        String all = LAZY
                + StringFunctions.NAMES
                + RegexFunctions.NAMES
                + FormatFunctions.NAMES
                + ListFunctions.NAMES
                + MapFunctions.NAMES
                + SetFunctions.NAMES
                + NumberFunctions.NAMES
                + EncodingFunctions.NAMES
                + HashFunctions.NAMES
                + DateFunctions.NAMES
                + TypeFunctions.NAMES
                + CidrFunctions.NAMES
                + FileFunctions.NAMES;
        return List.of(all.strip().split(" +", -1));
    }

    public static Hcl call(String name, List<Hcl> arguments, HclHost host, Span site) {
        Args args = new Args(name, arguments, host, site);
        if (args.isIn(CONSTANT_TIME) && (arguments.isEmpty() || !(arguments.get(0) instanceof Hcl.Text))) {
            return dispatch(args);
        }
        for (Hcl argument : arguments) {
            args.spend(1 + argument.weight() / 4);
        }
        Hcl result = dispatch(args);
        args.spend(result.weight());
        boolean derivesText = args.isIn(StringFunctions.NAMES
                + RegexFunctions.NAMES
                + FormatFunctions.NAMES
                + EncodingFunctions.NAMES
                + HashFunctions.NAMES);
        Diagnostic caveat = derivesText ? HclBridge.firstCaveat(arguments) : null;
        return caveat != null && result instanceof Hcl.Text text
                ? new Hcl.Text(text.string().withOrigin(new Origin(null, caveat)))
                : result;
    }

    private static Hcl dispatch(Args args) {
        if (args.isIn(StringFunctions.NAMES)) {
            return StringFunctions.call(args);
        } else if (args.isIn(ListFunctions.NAMES)) {
            return ListFunctions.call(args);
        } else if (args.isIn(MapFunctions.NAMES)) {
            return MapFunctions.call(args);
        } else if (args.isIn(EncodingFunctions.NAMES)) {
            return EncodingFunctions.call(args);
        } else if (args.isIn(FormatFunctions.NAMES)) {
            return FormatFunctions.call(args);
        } else if (args.isIn(RegexFunctions.NAMES)) {
            return RegexFunctions.call(args);
        } else if (args.isIn(SetFunctions.NAMES)) {
            return SetFunctions.call(args);
        } else if (args.isIn(NumberFunctions.NAMES)) {
            return NumberFunctions.call(args);
        } else if (args.isIn(TypeFunctions.NAMES)) {
            return TypeFunctions.call(args);
        } else if (args.isIn(CidrFunctions.NAMES)) {
            return CidrFunctions.call(args);
        } else if (args.isIn(HashFunctions.NAMES)) {
            return HashFunctions.call(args);
        } else if (args.isIn(DateFunctions.NAMES)) {
            return DateFunctions.call(args);
        } else if (args.isIn(FileFunctions.NAMES)) {
            return FileFunctions.call(args);
        } else if (args.isIn(" issensitive rsadecrypt ") || args.name().startsWith("provider::")) {
            throw Unsupported.fault("stackc does not implement the function " + args.name())
                    .note("work the value out beforehand, and pass it as a variable");
        }
        throw new Fault(TemplateUnknownName.RULE, null, "there is no function \"" + args.name() + "\"")
                .note(Spelling.hint(args.name(), names()));
    }
}
