package dev.stackc.filter.ansible;

import dev.stackc.crypto.VaultCipher;
import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Set;

/** Ansible's tests of strings, collections and numbers. */
final class ValueTests implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "match(pattern, ignorecase, multiline)",
            "search(pattern, ignorecase, multiline)",
            "regex(pattern, ignorecase, multiline, match_type)",
            "version(version, operator, strict, version_type)",
            "version_compare(version, operator, strict, version_type)",
            "any",
            "all",
            "truthy(convert_bool)",
            "falsy(convert_bool)",
            "subset(b)",
            "issubset(b)",
            "superset(b)",
            "issuperset(b)",
            "contains(value)",
            "nan",
            "isnan",
            "uri(schemes)",
            "url(schemes)",
            "urn",
            "vault_encrypted");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return Bool.of(
                switch (call.name()) {
                    case "match", "search" -> matches(call, call.bind(), call.name());
                    case "regex" -> matches(call, call.bind(), "search");
                    case "version", "version_compare" -> Versions.holds(call);
                    case "any" -> call.sole().iterate().stream().anyMatch(Value::truthy);
                    case "all" -> call.sole().iterate().stream().allMatch(Value::truthy);
                    case "truthy" -> truthy(call);
                    case "falsy" -> !truthy(call);
                    case "subset", "issubset" -> set(call.bind().get("b")).containsAll(set(call.input()));
                    case "superset", "issuperset" ->
                        set(call.input()).containsAll(set(call.bind().get("b")));
                    case "contains" ->
                        Comparison.contains(call.input(), call.bind().get("value"));
                    case "nan", "isnan" -> call.sole() instanceof Real real && Double.isNaN(real.toDouble());
                    case "uri", "url" -> isAddress(call, call.bind().get("schemes", None.NONE));
                    case "urn" -> isAddress(call, call.bind().get("schemes", ListValue.of(Str.of("urn"))));
                    case "vault_encrypted" -> wasVault(call.sole());
                    default -> throw call.unanswered();
                });
    }

    private static boolean matches(Call call, Parameters given, String usualKind) {
        PythonRegex regex = RegexFilters.compile(call, given.string("pattern", ""), given);
        String text = call.input().str();
        return switch (given.string("match_type", usualKind)) {
            case "search" -> regex.search(text) != null;
            case "match" -> regex.matchesStart(text);
            case "fullmatch" -> regex.matchesWhole(text);
            default -> throw Fault.evaluation("match_type must be search, match or fullmatch");
        };
    }

    private static boolean truthy(Call call) {
        Bool converted = call.bind().flag("convert_bool", false) ? Switches.read(call.input()) : null;
        return (converted == null ? call.input() : converted).truthy();
    }

    private static Set<Value> set(Value collection) {
        Set<Value> members = ListFilters.members(collection);
        members.forEach(Dict::hashable);
        return members;
    }

    private static boolean isAddress(Call call, Value schemes) {
        Url url = call.input() instanceof Str || !call.input().truthy()
                ? Url.split(call.input().truthy() ? call.input().str() : "")
                : null;
        if (url == null || (schemes.truthy() && !Comparison.contains(schemes, Str.of(url.scheme())))) {
            return false;
        }
        return !call.name().equals("url")
                || !url.netloc().isEmpty()
                || url.scheme().equals("file");
    }

    /** A value is decrypted when it is read, so only the place where it was written still shows a vault. */
    private static boolean wasVault(Value value) {
        Span written = value.origin().span();
        return written != null
                && written.text().contains(VaultCipher.HEADER)
                && !value.str().contains(VaultCipher.HEADER);
    }
}
