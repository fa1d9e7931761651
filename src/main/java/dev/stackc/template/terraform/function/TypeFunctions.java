package dev.stackc.template.terraform.function;

import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclType;

/** The conversions. A render has no notion of sensitive or ephemeral values, so their functions change nothing. */
final class TypeFunctions {
    static final String NAMES = " ephemeralasnull nonsensitive sensitive tobool tolist tomap tonumber toset tostring ";

    private TypeFunctions() {}

    static Hcl call(Args args) {
        HclType type = switch (args.name()) {
            case "tobool" -> HclType.BOOL;
            case "tonumber" -> HclType.NUMBER;
            case "tostring" -> HclType.STRING;
            case "tolist" -> HclType.collection(HclType.Kind.LIST, HclType.ANY);
            case "toset" -> HclType.collection(HclType.Kind.SET, HclType.ANY);
            case "tomap" -> HclType.collection(HclType.Kind.MAP, HclType.ANY);
            default -> HclType.ANY;
        };
        return args.exactly(1).nullable(0) instanceof Hcl.Null
                ? HclConversion.convert(args.nullable(0), type)
                : args.as(0, type);
    }
}
